import { linesOf } from "../text/lines";
import { type Offer, offersIn } from "./offers";

/** What the player is after. Wording only decides which answers it tries first. */
export type Aim = "play" | "quit";

/** The name that the player gives when a program asks for one. */
export const PLAYER_NAME = "Sam";

const WORDS: Readonly<Record<Aim, RegExp>> = {
  play: /\b(y|yes|play|start|begin|run|again|another|go|continue|new|keep)\b/i,
  quit: /\b(n|no|q|quit\w*|exit\w*|stop|end|leave|done|finish|close|(good)?bye|cancel|give up|cash[ -]?out)\b/i,
};

const USUAL: Readonly<Record<Aim, readonly string[]>> = {
  play: ["y", "1", "", "yes", "Y", "Yes", "true"],
  quit: ["n", "2", "0", "q", "no", "N", "-1", "", "3", "quit", "exit", "false"],
};

function lastLines(text: string, count: number): string {
  return linesOf(text).slice(-count).join("\n");
}

/**
 * Whether a text has a word for stopping.
 *
 * @example
 * ```ts
 * speaksOfQuitting("2. Exit"); // => true
 * ```
 */
export function speaksOfQuitting(text: string): boolean {
  return WORDS.quit.test(text);
}

function quits({ label }: Offer): boolean {
  return speaksOfQuitting(label);
}

/**
 * Whether a prompt seems only to wait for the user to have read the screen.
 *
 * @example
 * ```ts
 * looksLikePause("Press Enter to begin"); // => true
 * looksLikePause("Type a number and press Enter"); // => false
 * ```
 */
export function looksLikePause(text: string): boolean {
  const prompt = lastLines(text, 1);
  return (
    /\b(press|hit|tap|push)\W+(the\W+)?(enter|return|any ?key)/i.test(prompt) &&
    !/\b(or|again|another)\b|\b(and|then) (press|hit)/i.test(prompt)
  );
}

/**
 * Whether a text seems to offer a choice between going on and stopping, as a menu or a question
 * that is answered with yes or no does.
 *
 * @example
 * ```ts
 * looksLikeChoice("1. Play\n2. Quit\nChoice: "); // => true
 * ```
 */
export function looksLikeChoice(text: string): boolean {
  const offers = offersIn(text);
  return (
    offers.some(quits) && offers.some((offer) => WORDS.play.test(offer.label) && !quits(offer))
  );
}

/**
 * Whether a text tells the user that this line quits. It excuses a program that ends where it would
 * otherwise have to ask again.
 *
 * @example
 * ```ts
 * offersToQuit("How many (0 to quit)?", "0"); // => true
 * ```
 */
export function offersToQuit(text: string, line: string): boolean {
  const kinds: [typed: RegExp, described: RegExp][] = [
    [/^$/, /blank|empty|nothing|(press|hit) (enter|return)/i],
    [/^-\d/, /negative|(less|lower|smaller) than|or (less|lower)|below/i],
    [/^0$/, /zero|(less|lower|smaller) than 1|below 1/i],
    [/^[a-z]/i, /letter|text|word|non-?num/i],
    [/./, /(more|greater|higher) than|above|over/i],
  ];
  const described = kinds.find(([typed]) => typed.test(line))?.[1];
  const numbersOf = (sentence: string): string[] =>
    sentence.replace(/(?<=\d),(?=\d{3})/g, "").match(/(?<![\w$])-?\d+/g) ?? [];
  return linesOf(text)
    .filter((sentence) => WORDS.quit.test(sentence) || /\b(back|return)\b/i.test(sentence))
    .some(
      (sentence) =>
        described?.test(sentence) ||
        /any(thing)? (other|else)/i.test(sentence) ||
        numbersOf(sentence).includes(line),
    );
}

/**
 * The answers worth trying at a prompt, the likeliest first. Only trying one shows what it does.
 *
 * @example
 * ```ts
 * answersTo("Type go to play, or stop to leave", "quit").at(0); // => "stop"
 * ```
 */
export function answersTo(text: string, aim: Aim): string[] {
  const offers = offersIn(text);
  const suited = offers.filter((offer) =>
    aim === "quit" ? quits(offer) : WORDS.play.test(offer.label) && !quits(offer),
  );
  const bareWords = lastLines(text, 6).match(new RegExp(WORDS[aim], "gi")) ?? [];
  const answers = [
    ...(looksLikePause(text) ? [""] : []),
    ...(/\bname\b/i.test(lastLines(text, 1)) ? [PLAYER_NAME] : []),
    ...suited.slice(0, 4).map(({ key }) => key),
    ...USUAL[aim].slice(0, 3),
    ...offers.slice(0, 6).map(({ key }) => key),
    ...bareWords.slice(-3),
    ...USUAL[aim],
  ];
  return [...new Set(answers)];
}
