import { visibleLines } from "../read/tokens";

/** The end of what a program printed before it waited. */
export interface Prompt {
  /** Its last line that has words, in lower case. */
  line: string;
  /** Its last few lines, for menus. */
  lines: string[];
  /** Its last few words, the last one first. */
  words: string[];
}

const PAUSE = /\b(press|hit|push|tap)\W+(the\W+)?(enter|return|any)|\benter\W+to (?!pop)/;
const YES_NO = /\by(es)?\W+(or\W+)?no?\b|\b(y|yes)\W+(for|to|if)\b|\btrue\W+(or\W+)?false/;
const PICK = /bal+o+n|\bpop|number|\bpick|choose|select|\b1\W+(to\W+|and\W+)?20\b/;
const NEW_GAME = /play\w* again|another (game|round)|new game|replay|restart|go again|start over/;
const GO_ON = /play|start|begin|\bpop|continue|\byes|new game|keep|again/;
const STOP = /\b(quit|exit|stop|end|leave|cash[ -]?out|walk|give up|finish|done)\b/gi;
const OFFER = /(?<![\d$-])-?\d+|\bzero|negative|(below|less than) 0|any other number/gi;

function wordsOf(text: string): string[] {
  return text.match(/\p{L}{2,}/gu) ?? [];
}

/** Reads the prompt at the end of some output. */
export function promptOf(text: string): Prompt {
  const lines = visibleLines(text.slice(-400).toLowerCase())
    .filter((line) => /\p{L}{2}/u.test(line))
    .slice(-6);
  const words = wordsOf(lines.slice(-3).join(" ")).reverse();
  return { line: lines.at(-1) ?? "", lines, words };
}

/** How many closing words two prompts share; 0 when that is too few for them to be the same. */
export function likeness(known: Prompt, seen: Prompt): number {
  const differ = known.words.findIndex((word, at) => word !== seen.words[at]);
  if (differ < 0) return known.words.length + 1;
  return differ >= Math.min(4, wordsOf(known.line).length) ? differ : 0;
}

/** The number of a menu's entry that goes on with the game. */
function menuChoice({ lines }: Prompt): string | undefined {
  const entries = [...lines.join("\n").matchAll(/(?<![\d$-])\b([0-4])\b(?![\d,])([^\d\n]{3,40})/g)];
  const leaves = entries.some(([, , text = ""]) =>
    /quit|exit|stop|leave|\bno\b|\bend\b/.test(text),
  );
  const entry = entries.find(([, , text = ""]) => GO_ON.test(text) && !/how to|rules/.test(text));
  return leaves ? entry?.[1] : undefined;
}

/** What a prompt seems to want. This only settles what trying it out cannot. */
export function seemsToWant(prompt: Prompt): "pause" | "new-game" | "yes" | "balloon" | "unknown" {
  const { line, lines } = prompt;
  const question = PICK.test(line) ? line : lines.slice(-2).join(" ");
  if (NEW_GAME.test(question)) return "new-game";
  if (PAUSE.test(line) && !/number|\b(and|then) (press|hit)/.test(line)) return "pause";
  if (YES_NO.test(line)) return "yes";
  return PICK.test(line) && !/\bname|ready/.test(line) && !menuChoice(prompt)
    ? "balloon"
    : "unknown";
}

/** Whether a bare prompt, such as "Choice:", stands under a question about balloons. */
export function followsPick(prompt: Prompt): boolean {
  return (
    seemsToWant(prompt) === "unknown" && !menuChoice(prompt) && PICK.test(prompt.lines.at(-2) ?? "")
  );
}

/** Answers that might get past a prompt that wants no balloon, the likeliest first. */
export function likelyAnswers(prompt: Prompt): string[] {
  const quoted = /["'[(]([a-z]{1,8})["'\])]/.exec(prompt.lines.slice(-2).join(" "))?.[1];
  const answers = [
    seemsToWant(prompt) === "pause" ? "" : menuChoice(prompt),
    /\bname\b/.test(prompt.line) ? "Sam" : undefined,
    ...["y", "yes", "Y", "Yes", "1", quoted, quoted?.toUpperCase()],
    ...["", "p", "start", "play", "true", "2", "0"],
  ];
  return [...new Set(answers.filter((answer) => answer !== undefined))];
}

/** Whether the text offers this number as a way to stop playing. */
export function offersToQuit(text: string, number: number): boolean {
  return [...text.matchAll(STOP)].some(({ 0: word, index }) => {
    const before =
      text
        .slice(Math.max(0, index - 40), index)
        .split("\n")
        .at(-1) ?? "";
    const after = text.slice(index + word.length, index + 50).split("\n")[0] ?? "";
    return [before.match(OFFER)?.at(-1), after.match(OFFER)?.[0]].some((offer) => {
      if (offer === undefined) return false;
      if (/^zero/i.test(offer)) return number === 0;
      if (/^any/i.test(offer)) return true;
      return /^-?\d/.test(offer) ? Number(offer) === number : number < 0;
    });
  });
}
