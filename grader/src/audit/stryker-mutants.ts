import type { SourceFile } from "@funfair/engine/source";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { type Mutant, named } from "./mutant";

const silent = new Proxy({}, { get: () => () => false });

/** Every mutant that Stryker finds in a TypeScript file. */
export async function strykerMutants(file: SourceFile): Promise<Mutant[]> {
  const instrumenter = new Instrumenter(silent as ConstructorParameters<typeof Instrumenter>[0]);
  // Named as JavaScript, the file is parsed with no Babel preset, which a bundle could not load.
  const { mutants } = await instrumenter.instrument(
    [{ name: "reference.js", content: file.text, mutate: true }],
    { plugins: ["typescript"], excludedMutations: [], ignorers: [] },
  );
  const lines = file.text.split("\n");
  const offset = ({ line, column }: { line: number; column: number }): number =>
    lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, column);
  const changes = mutants.map(({ location, replacement, mutatorName }) => ({
    start: offset(location.start),
    end: offset(location.end),
    replacement,
    // Stryker replaces a node of the tree; in the text, `||` for `&&` would bind differently.
    code: mutatorName === "LogicalOperator" ? `(${replacement})` : replacement,
  }));
  return named(file, changes, { inLine: false });
}
