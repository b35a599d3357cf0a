import { remembered } from "./remember";

/** A piece of a line that could be one balloon on a board. */
export interface Token {
  /** A `label` is a number up to 20; `other` is any word or symbol with no known meaning. */
  kind: "label" | "money" | "peruna" | "other";
  text: string;
  /** A label's number, or the amount written in a money symbol. */
  value?: number;
  line: number;
  start: number;
  end: number;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const INVISIBLE = /\u001b\[[\d;?]*[A-Za-z]|[\r\f\u200d]|\ufe0f|\u20e3/g;

const AMOUNT = String.raw`(?:1,000|[1-9]\d{2,}|0*[3-9]\d|0*2[1-9])(?:\.00?)?(?!\d)`;
const TOKEN = new RegExp(
  [
    String.raw`\$ *0*${AMOUNT}|\$0(?:\.00?)?(?!\d)|${AMOUNT}(?: ?\$(?!\d))?`,
    String.raw`(?<![\w-])-1(?![\d-])|\d+|\p{L}+|\p{Extended_Pictographic}`,
    // Brackets, rules and stops are never a balloon.
    String.raw`([^\s[\](){}<>|,:;.\u2500-\u257f])\1*`,
  ].join("|"),
  "gu",
);

const MONEY = /^(\$+|m|money|cash|[💰💵💲🤑💸🪙€£])$/iu;
const PERUNA = /^(p+|p[eu]r+\p{L}*|pony|horse|[🐴🐎🏇🦄])$/iu;

/** A screen's lines as a person sees them, without colours. */
export function visibleLines(screen: string): string[] {
  return screen.replace(INVISIBLE, "").split("\n");
}

function classify(text: string): Pick<Token, "kind" | "value"> {
  if (text !== "-1" && /[0-9]/.test(text)) {
    const value = Number(text.replace(/[$, ]/g, ""));
    return { kind: value > 20 || text.includes("$") ? "money" : "label", value };
  }
  if (MONEY.test(text)) return { kind: "money" };
  return { kind: PERUNA.test(text) ? "peruna" : "other" };
}

const tokensIn = remembered((line) =>
  [...line.matchAll(TOKEN)].map(({ 0: text, index: start }) => ({
    ...classify(text),
    text,
    start,
  })),
);

/** The tokens of each line. With `unspaced`, `$$PP` is four balloons. */
export function tokenize(lines: readonly string[], unspaced = false): Token[][] {
  return lines.map((content, line) => {
    const tokens: Token[] = [];
    for (const { kind, value, text, start } of tokensIn(content)) {
      if (unspaced && /^(\$+|P+)$/.test(text)) {
        for (let at = start; at < start + text.length; at++) {
          tokens.push({ kind, value, text: text.charAt(0), line, start: at, end: at + 1 });
        }
      } else {
        tokens.push({ kind, value, text, line, start, end: start + text.length });
      }
    }
    return tokens;
  });
}

/** Whether a token stands for money or a Peruna. */
export function isSymbol({ kind }: { kind: string }): boolean {
  return kind === "money" || kind === "peruna";
}

/** Whether a token is a word, as against a letter, a number or a sign. */
export function isWord({ text }: Token): boolean {
  return /^\p{L}{2,}$/u.test(text) && !/^P+$/.test(text);
}

/** Whether a screen holds too few numbers and signs for twenty balloons, in whatever layout. */
export function isBare(screen: string): boolean {
  const tokens = tokenize(visibleLines(screen), true).flat();
  const signs = tokens.filter((token) => !isWord(token) && !/^[!?'"=*-]+$/.test(token.text));
  return signs.length < 17 && (screen.match(/[[(|]/g) ?? []).length < 17;
}
