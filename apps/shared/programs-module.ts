import type { Attraction } from "./catalogue";

/** The name under which an app imports the playable references. */
export const PROGRAMS = "virtual:programs";

/** The code of that module. An entry file exports `main`, or a class that has it. */
export function programsModule(all: readonly Attraction[]): string {
  const playable = all.flatMap(({ parts, draws }) =>
    parts.flatMap(({ id, summary, program }) => (program ? [{ id, summary, draws, program }] : [])),
  );
  return [
    ...playable.map(({ program }, n) => `import * as entry${n} from ${JSON.stringify(program)};`),
    "const start = (entry) => [entry, ...Object.values(entry)].find((each) => each.main).main();",
    "export default [",
    ...playable.map(
      ({ program, ...facts }, n) =>
        `{ ...${JSON.stringify(facts)}, main: () => start(entry${n}) },`,
    ),
    "];",
  ].join("\n");
}
