import { type CheckSpec, ReferenceFault, type ValueSpec } from "@funfair/checks/declared";
import { type Clues, cluesIn } from "./clues";
import { findDialogue } from "./dialogue";
import { checksOn } from "./expectations";
import { menuType } from "./menu";
import { type Solution, tryRecording } from "./solution";
import { guessesFor, type Surroundings } from "./surroundings";
import { trialsOf } from "./trial";
import { typeOf, USUAL_RANGE, widened } from "./values";

/** The same values, with each range cut down to small positive numbers where it has any. */
function narrowed(values: readonly ValueSpec[]): ValueSpec[] {
  return JSON.parse(JSON.stringify(values), (name, value) => {
    if (!["int", "decimal", "repeat"].includes(name)) return value;
    const range = [Math.max(value[0], 2), Math.min(value[1], USUAL_RANGE[1])] as const;
    return range[0] <= range[1] ? range : value;
  });
}

/** What a check could give the solution in these surroundings, the widest first. */
async function inputsIn(
  { reference }: Solution,
  { example, files }: Surroundings,
  clues: Clues,
): Promise<CheckSpec[]> {
  const run = trialsOf(reference.program, example);
  const menu = await menuType(run, clues);
  const menus = (menu ? [menu, narrowed(menu)] : []).map((type) => ({
    id: "draft",
    type,
    ...(example.args?.length && { args: example.args }),
    ...(files?.length && { files }),
  }));
  const dialogue = await findDialogue(run, clues);
  if (!dialogue) return menus;
  const { lines, endOfInput } = dialogue;
  const words = example.args ?? [];
  const args: ValueSpec[] = [];
  for (const [at, line] of words.entries()) {
    const vary = (other: string) => run(lines, { endOfInput, args: words.with(at, other) });
    args.push(await widened({ line, prompt: "", vary }, clues));
  }
  const longer = await run(lines, { endOfInput, args: [...words, "9"] });
  const { output, files: left } = await run(lines, { endOfInput });
  const isList = clues.args === "any" && longer.fits && longer.output !== output;
  const writes = Object.keys(left).filter((name) => left[name] !== example.files?.[name]);
  const type = await typeOf(run, dialogue, clues);
  const wide = { type, args: isList ? [{ repeat: [1, 6], of: args.slice(0, 1) } as const] : args };
  const narrow = { type: narrowed(wide.type), args: narrowed(wide.args) };
  const plain = [wide, narrow, { type: lines, args: words }].map((given) => ({
    id: "draft",
    ...(given.type.length > 0 && { type: given.type }),
    ...(endOfInput && { "end-of-input": true }),
    ...(given.args.length > 0 && { args: given.args }),
    ...(files?.length && { files }),
    ...(writes.length > 0 && { writes }),
  }));
  return [...(writes.length > 0 ? [] : menus), ...plain];
}

/** The checks of a solution that has a `main`. It throws the solution's fault if there are none. */
export async function programChecks(solution: Solution): Promise<CheckSpec[]> {
  const clues = cluesIn(solution.files);
  let fault: ReferenceFault | undefined;
  for (const surroundings of guessesFor(solution.folder, clues)) {
    for (const inputs of await inputsIn(solution, surroundings, clues)) {
      const checks = await checksOn(solution, inputs, clues);
      if (checks instanceof ReferenceFault) {
        fault = checks;
        continue;
      }
      const asksAgain = { id: "asks-again", use: "asks-again" };
      const isPlain = inputs.type && !/repeat|"lines"/.test(JSON.stringify(inputs.type));
      const refusals =
        isPlain && (await tryRecording(solution, { ...asksAgain, type: inputs.type }));
      return refusals && !(refusals instanceof ReferenceFault) ? [...checks, asksAgain] : checks;
    }
  }
  if (fault) throw fault;
  return [];
}
