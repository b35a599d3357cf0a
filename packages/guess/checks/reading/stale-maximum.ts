import { MAX } from "../range";
import { linesOf } from "./wording";

const OLD = String.raw`(?<![\d,$]|\d\.)(${MAX}|${MAX + 1}|(one|a)[ -]hundred)`;
const NO_UNIT = String.raw`(?!\d|[.,]\d| ?(%|percent|guess|tries|attempts|times|points|years))`;

/** "1 to 100", "1-100", "[1, 100]", "one and a hundred", "entre 1 y 100". */
const UP_TO = String.raw`\W{0,3}(and|adn|an|too?|through|thru|until|till|y|a|et|und|bis)\W{0,3}`;
const RANGE = new RegExp(
  String.raw`\b([01]|one|zero)( \(inclusive\))?(${UP_TO}| ?([-–,&~]|\.\.+) ?)${OLD}${NO_UNIT}`,
);

/** "up to 100", "no more than 100", "the maximum is 100". */
const BOUND =
  "up to|(less|lower|smaller|bigger|larger|greater|higher|more) than|under|below|at most";
const NAMED = "(max|maximum|limit|highest)( (number|value|guess|possible))*( is| of|:| =)?";
const LIMIT = new RegExp(String.raw`\b(${BOUND}|${NAMED})( or equal to)? ${OLD}${NO_UNIT}`);

/** In an example, 100 is only one maximum among others. */
const SUPPOSING = /example|\be\.g\b|suppose|\bif the (max|range|limit)|default|normally|usually/;

/** The first sentence that gives the handout's maximum as the limit of the game. */
export function staleMaximumIn(text: string): string | undefined {
  const lines = linesOf(text);
  // A sentence may be wrapped, and a line may end without a full stop.
  return [...lines, lines.map((line) => line.trim()).join(" ")]
    .flatMap((line) => line.split(/(?<=[.!?])(?<!e\.g\.)\s+(?=\D)/))
    .find((sentence) => {
      const stated = RANGE.exec(sentence) ?? LIMIT.exec(sentence);
      return stated && !SUPPOSING.test(sentence.slice(0, stated.index));
    });
}
