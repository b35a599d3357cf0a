import {
  type BehaviourCheck,
  type ConstantFact,
  type Context,
  fail,
  type Program,
  pass,
  review,
  type Verdict,
  withValue,
} from "@funfair/engine";
import { type Heading, headingOf } from "../heading";

/** Settings of the check that one named constant rules the program. */
export interface FollowsConstantSettings extends Heading {
  /** What the constant stands for in messages, such as "maximum". */
  name: string;
  /** Its value in the handout. */
  value: number;
  /** The values to give it instead. */
  others: readonly number[];
  /** Judges the program with its constant changed. A failure's message should begin in lower case. */
  judge(changed: Program, value: number, context: Context): Promise<Verdict>;
}

/** Beyond this many, a program's constants are not all tried. */
const MOST_CANDIDATES = 4;

/**
 * One named constant holds a value, and the program follows when the grader changes it. The
 * constant is found by its effect, whatever it is called. One that holds the value plus or minus
 * one, as a bound may, is changed in step.
 *
 * @example
 * ```ts
 * const check = followsConstant({
 *   name: "most dice",
 *   value: 6,
 *   others: [4, 9],
 *   async judge(changed, most) {
 *     const transcript = await changed.run({ lines: [`${most + 1}`] });
 *     return transcript.ending.kind === "waiting" ? pass() : fail("it took one more.", { transcript });
 *   },
 * });
 * (await check.play(context)).message; // => "No named constant holds the most dice."
 * ```
 */
export function followsConstant(settings: FollowsConstantSettings): BehaviourCheck {
  const { name, value: usual, others, judge } = settings;
  const isNear = ({ value }: ConstantFact): boolean => Math.abs((value ?? Number.NaN) - usual) <= 1;

  async function tryConstant(context: Context, constant: ConstantFact): Promise<Verdict> {
    const place = constant;
    if (constant.uses === 0) return fail(`The constant ${constant.name} is never used.`, { place });
    const offset = isNear(constant) ? (constant.value ?? usual) - usual : 0;
    let doubt: Verdict | undefined;
    for (const value of others) {
      const changed = await context.program.edited([withValue(constant, value + offset)]);
      // A small type, such as byte, cannot hold every larger value.
      if (!changed && value > usual) continue;
      const lead = `With ${constant.name} changed to ${value + offset},`;
      if (!changed) return review(`${lead} the program did not build.`, { place });
      const verdict = await judge(changed, value, context);
      const explained = { ...verdict, message: `${lead} ${verdict.message}`, place };
      if (verdict.status === "review") doubt ??= explained;
      else if (verdict.status !== "pass") return explained;
    }
    return doubt ?? pass();
  }

  return {
    ...headingOf(settings, {
      id: "constant",
      rule: `One named constant holds the ${name}, and the program follows it`,
      points: 1,
      hint: `Look for every place where ${usual} is written out, in texts too.`,
    }),
    async play(context) {
      const candidates = context.source.files
        .flatMap(({ constants }) => constants)
        .filter(({ plain, holdsText }) => plain && !holdsText)
        // A constant of 0 or 1 is where a range starts, and changing it would prove nothing.
        .filter((constant) => isNear(constant) || (constant.value !== 0 && constant.value !== 1))
        .sort((a, b) => Number(isNear(b)) - Number(isNear(a)) || b.uses - a.uses);
      let first: Verdict | undefined;
      for (const constant of candidates.slice(0, MOST_CANDIDATES)) {
        const verdict = await tryConstant(context, constant);
        if (verdict.status === "pass") return verdict;
        first ??= verdict;
      }
      return first ?? fail(`No named constant holds the ${name}.`);
    },
  };
}
