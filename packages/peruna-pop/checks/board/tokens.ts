import { remembered } from "@funfair/checks";

/** A piece of a line that could be one balloon on a board. */
export interface Token {
  /** A `label` is a number up to 20; `other` is any word or sign with no known meaning. */
  kind: "label" | "money" | "peruna" | "other" | "line-end";
  text: string;
  /** A label's number, or the amount written in a money symbol. */
  value?: number;
  line: number;
  start: number;
  /** Set on a board, for the one token that stands for each balloon. The others only decorate. */
  balloon?: number;
}

const AMOUNT = String.raw`(?:1[,.'\u00a0\u202f]000|[1-9]\d{2,}|0*[3-9]\d|0*2[1-9])(?:[.,]00?)?(?!\d)`;
const TOKEN = new RegExp(
  [
    String.raw`\$ *0*${AMOUNT}|\$0(?:[.,]00?)?(?!\d)|${AMOUNT}(?: ?\$(?!\d))?`,
    String.raw`(?<![\w-])-1(?![\d-])|\d+|\p{L}+|\p{Extended_Pictographic}`,
    // Brackets, rules, stops and the invisible parts of an emoji are never a balloon.
    String.raw`([^\s[\](){}<>|,:;.\u2500-\u257f\p{M}\p{Cf}])\1*`,
  ].join("|"),
  "gu",
);

const MONEY = /^(\$+|m|money|cash|[💰💵💲🤑💸🪙€£])$/iu;
const PERUNA = /^(p+|p[eu]r+\p{L}*|pony|horse|[🐴🐎🏇🦄])$/iu;

function classify(text: string): Pick<Token, "kind" | "value"> {
  if (text !== "-1" && /\d/.test(text)) {
    const value = Number(text.replace(/[.,]00?(?!\d)|\D/g, ""));
    return { kind: value > 20 || text.includes("$") ? "money" : "label", value };
  }
  return { kind: MONEY.test(text) ? "money" : PERUNA.test(text) ? "peruna" : "other" };
}

const tokensIn = remembered((line) =>
  [...line.matchAll(TOKEN)].map(({ 0: text, index: start }) => ({
    ...classify(text),
    text,
    start,
  })),
);

/** A token's copy, in a line and perhaps on a board. */
export function placed(token: Omit<Token, "line">, line: number, balloon?: number): Token {
  const { kind, text, value, start } = token;
  return { kind, text, value, line, start, balloon };
}

/** An array as Node or `pprint` prints it. Where its lines break depends only on its items' widths. */
const WRAPPED_ARRAY = /\[\n?(?:[^[\]{}\n]+,\n)+[^[\]{}\n]+\n?\]/g;

/** A screen's lines. With `unspaced`, `$$PP` is spread out as four balloons. */
export function linesIn(screen: string, unspaced = false): string[] {
  const text = screen.replace(WRAPPED_ARRAY, (array) => array.replace(/\s+/g, " "));
  return (unspaced ? text.replace(/(?<=[$P])(?=[$P])/g, " ") : text).split("\n");
}

/** The tokens of each line. */
export function tokenize(lines: readonly string[]): Token[][] {
  return lines.map((content, line) => tokensIn(content).map((token) => placed(token, line)));
}

/** Whether a token stands for money or a Peruna. */
export function isSymbol({ kind }: { kind: string }): boolean {
  return kind === "money" || kind === "peruna";
}

/** Whether a token is a word, as against a letter, a number or a sign. */
export function isWord({ text }: Token): boolean {
  return text.length > 1 && /^\p{L}+$/u.test(text) && !/^P+$/.test(text);
}

/** Whether a screen holds too few numbers and signs for twenty balloons, in whatever layout. */
export function isBare(screen: string): boolean {
  const tokens = tokenize(linesIn(screen, true)).flat();
  const signs = tokens.filter((token) => !isWord(token) && !/^[!?'"=*-]+$/.test(token.text));
  return signs.length < 17 && (screen.match(/[[(|]/g) ?? []).length < 17;
}
