/** The usual ways of offering another game. It only breaks ties: prompts are learned by effect. */
export const OFFERS_ANOTHER_GAME =
  /pl\w+ (\w+ )?again|again ?\?|another (game|round|go)|replay|rematch/i;

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with an escape
const COLOR_CODE = /\u001b\[[\d;]*[a-z]/gi;

/** The lines of a text, in lower case and without colour codes. */
export function linesOf(text: string): string[] {
  return text.replace(COLOR_CODE, "").toLowerCase().split("\n");
}

/** The words of a text, without its numbers and punctuation. */
export function wordsOf(text: string): string[] {
  return text.match(/\p{L}+/gu) ?? [];
}

function shapes(pieces: readonly string[]): string[] {
  return pieces.map((piece) => wordsOf(piece).join(" ")).filter((shape) => shape !== "");
}

/** The sentences of a text, each reduced to its words, so that `Game 1!` and `Game 2!` are one. */
export function phrasesOf(text: string): string[] {
  return shapes(linesOf(text).flatMap((line) => line.split(/[.!?]/)));
}

/** The words of the last line that has any: what a person would take for the prompt. */
export function promptOf(text: string): string {
  return shapes(linesOf(text)).at(-1) ?? "";
}
