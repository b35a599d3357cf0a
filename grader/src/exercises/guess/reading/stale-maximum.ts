import { MAX } from "../range";
import { linesOf } from "./wording";

const OLD = String.raw`(?<![\d.,$])(${MAX}|${MAX + 1}|(one|a)[ -]hundred)(?![\d%]|[.,]\d| ?(%|percent))`;

/** "1 to 100", "1-100", "[1, 100]", "one and a hundred". */
const RANGE = new RegExp(
  String.raw`(?<![\d#])\b([01]|one|zero)\b[^\w:]{0,4}(\p{L}{1,8}\b)?[^\w:]{0,4}${OLD}`,
  "u",
);

/** "up to 100", "no more than 100", "the maximum is 100". */
const LIMIT = new RegExp(
  String.raw`\b(up to|(less|lower|smaller|bigger|larger|greater|higher) than|under|below|at most|max\w*|limit)\b[\w\s:=]{0,16}?${OLD}(?! (guess|tr|times|points|years))`,
);

/** In an example, 100 is only one maximum among others. */
const SUPPOSING = /example|\be\.g\b|suppose|\bif\b|default|normally|usually/;

/** The first sentence that gives the handout's maximum as the limit of the game. */
export function staleMaximumIn(text: string): string | undefined {
  return linesOf(text)
    .flatMap((line) => line.split(/(?<=[.!?])\s+(?=\D)/))
    .find((sentence) => {
      const stated = RANGE.exec(sentence) ?? LIMIT.exec(sentence);
      return stated && !SUPPOSING.test(sentence.slice(0, stated.index));
    });
}
