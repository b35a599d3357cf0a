import { linesOf } from "./turns";

/** What the player is after. Wording only decides which answers it tries first. */
export type Aim = "play" | "quit";

const WORDS: Readonly<Record<Aim, RegExp>> = {
  play: /\b(y|yes|play|start|begin|run|ring|again|another|go|continue|new|simulat\w*)\b/i,
  quit: /\b(n|no|q|quit\w*|exit\w*|stop|end|leave|done|finish|close|(good)?bye|cancel)\b/i,
};

const USUAL: Readonly<Record<Aim, readonly string[]>> = {
  play: ["y", "1", "", "yes", "Y"],
  quit: ["n", "2", "0", "q", "no", "N", "-1", "", "3", "quit", "exit"],
};

/** Ways of offering an answer. Each captures it as `key`. */
const OFFERS = [
  /(?<![\w,./:-])(?<key>-?\d{1,2}|[a-z])\s*(?:[)\]>]|[.:=|–—-]+(?!\d))/gi,
  /^\W*(?<key>\d|[a-z])\s+(?=[a-z])/gi,
  /["'‘“[(<](?<key>-?\w+)["'’”\])>]/g,
  /(?<![\w,])(?<key>-?\w+)\s+(?:to|for|if)\s+(?=[a-z])/gi,
  /(?<![\w,]|\bto )(?<key>[a-z]+|\d)\s*(?=\/|\sor\s)|(?<=\/\s?|\sor\s)(?:[a-z]+|\d)\b/gi,
  /\b(?:type|enter|press)\s+(?<key>-?\d+|[a-z]\b|\w+\W*$)/gi,
  /(?<=[a-z][\s.:=-]+)(?<key>\d)\s*$/gi,
];

const NO_ANSWER = /^(enter|return|key|you|want|like|bell|rings?|fleas?|times|ready|time|is|it)$/i;

/** The answers that a text offers, last line first, each with the words beside it. */
export function offersIn(text: string): { key: string; label: string }[] {
  const offers = linesOf(text)
    .slice(-12)
    .reverse()
    .flatMap((whole) => {
      const line = whole.slice(-300);
      const found = OFFERS.flatMap((pattern) => [...line.matchAll(pattern)])
        .map((match) => {
          const key = (match.groups?.key ?? match[0]).replace(/\W+$/, "");
          return { key, at: match.index + match[0].lastIndexOf(key) };
        })
        .sort((a, b) => a.at - b.at);
      return found.map(({ key, at }) => {
        const label = line.slice(at, found.find((next) => next.at > at)?.at);
        const previous = found.findLast((other) => other.at < at)?.at ?? 0;
        const labelled = /[a-z]/i.test(label);
        return {
          key,
          label: labelled ? label.replace(/^(\w)[)\]](?=\w)/, "$1") : line.slice(previous, at),
        };
      });
    });
  return offers.filter(({ key }) => !NO_ANSWER.test(key));
}

function lastLines(text: string, count: number): string {
  return linesOf(text).slice(-count).join("\n");
}

/** Whether the text lists a way to play and a way to quit, each on a line of its own. */
export function listsOptions(text: string): boolean {
  const options = linesOf(text).filter((line) => /^\W*(press |enter |type )?\w\b/i.test(line));
  return options.length >= 2 && options.some((line) => WORDS.quit.test(line));
}

/** Whether one line offers both, as in "Enter 1 to play or 2 to quit". */
export function offersPlayOrQuit(line: string): boolean {
  const labels = offersIn(line).map(({ label }) => label);
  const quits = (label: string): boolean => /quit|exit|stop|leave|\bend\b/i.test(label);
  return labels.some(quits) && !labels.every(quits);
}

/** The answers that the text offers for seeing a round's results, in the order of the menu. */
export function resultOptionsIn(text: string): string[] {
  const about = /result|\bstat(s|istic)|report|summary|unn?oc|empty|most|fullest|crowded/i;
  const options = offersIn(text).filter(
    ({ label }) => about.test(label) && !WORDS.quit.test(label),
  );
  return [...new Set(options.map(({ key }) => key))].slice(0, 3).reverse();
}

export function asksForRings(text: string): boolean {
  const question = /how (many|often)|(number|amount|#) of|100[,_ ]?000|\b(rings|times)\W*$/i;
  return (
    question.test(lastLines(text, 1)) || (!listsOptions(text) && question.test(lastLines(text, 3)))
  );
}

/** Whether it only waits for the user to have read the screen. */
export function isPause(text: string): boolean {
  const prompt = lastLines(text, 1);
  const waits = /\b(press|hit|tap)\W+(the )?(enter|return|any ?key)/i.test(prompt);
  return (
    waits &&
    !WORDS.quit.test(prompt.replace(/.*?(press|hit|tap)/i, "")) &&
    !/\b(or|again|another)\b/i.test(prompt)
  );
}

/** Whether a text tells the user that this line quits. */
export function offersToQuit(text: string, line: string): boolean {
  const kinds =
    line === ""
      ? /blank|empty|nothing|(press|hit) (enter|return)/i
      : /^-\d/.test(line)
        ? /negative|(less|lower|smaller) than|or (less|lower)|below/i
        : line === "0"
          ? /zero|(less|lower|smaller) than 1|below 1/i
          : /^[a-z]/i.test(line)
            ? /letter|text|word|non-?num/i
            : /(more|greater|higher) than|above|over/i;
  return linesOf(text)
    .filter((sentence) => WORDS.quit.test(sentence) || /\b(back|return)\b/i.test(sentence))
    .some(
      (sentence) =>
        kinds.test(sentence) ||
        /any(thing)? (other|else)/i.test(sentence) ||
        sentence
          .replace(/(?<=\d),(?=\d{3})/g, "")
          .match(/(?<!\w)-?\d+/g)
          ?.includes(line),
    );
}

/** The numbers and quoted words that a text mentions in the same line as quitting. */
export function quitValuesIn(text: string): string[] {
  const lines = linesOf(text).filter((line) => WORDS.quit.test(line));
  return lines
    .flatMap((line) => line.match(/(?<!\w)-?\d+|(?<=["'])\w+(?=["'])/g) ?? [])
    .slice(0, 6);
}

/** The answers worth trying at a prompt, likeliest first. */
export function answersTo(text: string, aim: Aim): string[] {
  const offers = offersIn(text);
  const quits = ({ label }: { label: string }): boolean => WORDS.quit.test(label);
  const plays = (offer: { label: string }): boolean =>
    WORDS.play.test(offer.label) && !quits(offer);
  const suited = offers.filter(aim === "quit" ? quits : plays);
  const bareWords = lastLines(text, 6).match(new RegExp(WORDS[aim], "gi")) ?? [];
  const answers = [
    ...(isPause(text) ? [""] : []),
    ...(/\bname\b/i.test(lastLines(text, 1)) ? ["Sam"] : []),
    ...suited.slice(0, 4).map(({ key }) => key),
    ...USUAL[aim].slice(0, 3),
    ...offers.slice(0, 6).map(({ key }) => key),
    ...bareWords.slice(-3),
    ...USUAL[aim],
  ];
  return [...new Set(answers)];
}
