import { declaredExercise, pooledCases, recordCheck } from "../src/declared";
import { pretend, verdictsOf } from "./pretend";

/**
 * A program that reads numbers as a Scanner does, and then prints what `show` makes of them.
 * `count` is how many it reads, or "counted" where the first number says so.
 */
export function reading(count, show, prompt = (at) => `Value ${at} (1-100): `) {
  return function* ({ print }) {
    const waiting = [];
    function* next(at) {
      print(prompt(at));
      while (waiting.length === 0) waiting.push(...(yield).split(" ").filter(Boolean));
      return Number(waiting.shift());
    }
    const values = [];
    const length = count === "counted" ? yield* next(0) : count;
    while (values.length < length) values.push(yield* next(values.length + 1));
    print(`${[count === "counted" ? show(values) : show(...values)].flat().join("\n")}\n`);
  };
}

/** Records a check from a pretended reference, and gives the function that judges a program by it. */
export async function judgeBy(fields, body, { source = "", unrounded, count } = {}) {
  const check = { id: "it", same: ["numbers"], cases: 40, ...fields };
  const reference = {
    language: "pretend",
    files: [{ text: source }],
    program: pretend(body),
    unrounded: async () => unrounded && pretend(unrounded),
  };
  const recorded = await recordCheck(check, reference, { seed: 3, count });
  const exercise = { id: "it", entry: "It", checks: [check] };
  const pool = { exercise, references: [{ language: "pretend", checks: { it: recorded } }] };
  const { checks } = declaredExercise(exercise, pooledCases(JSON.parse(JSON.stringify(pool))));
  return async (program) => (await verdictsOf(checks, program)).it;
}
