import { clip } from "@funfair/engine/dialogue";
import type { SourceFile } from "@funfair/engine/source";
import { Instrumenter } from "@stryker-mutator/instrumenter";

/** One mechanical change to a file. */
export interface Mutant {
  /** Such as `Guess.ts play: low > high ⇒ low >= high`. It holds no line, so that edits keep it. */
  name: string;
  path: string;
  line: number;
  /** The whole file, changed. */
  text: string;
}

const silent = new Proxy({}, { get: () => () => false });

function brief(code: string): string {
  return clip(code.replace(/\s+/g, " "), 48);
}

/** Every mutant that Stryker finds in a TypeScript file. */
export async function mutantsOf({ path, text, methods }: SourceFile): Promise<Mutant[]> {
  const instrumenter = new Instrumenter(silent as ConstructorParameters<typeof Instrumenter>[0]);
  // Named as JavaScript, the file is parsed with no Babel preset, which a bundle could not load.
  const { mutants } = await instrumenter.instrument(
    [{ name: "reference.js", content: text, mutate: true }],
    { plugins: ["typescript"], excludedMutations: [], ignorers: [] },
  );
  const lines = text.split("\n");
  const offset = ({ line, column }: { line: number; column: number }): number =>
    lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, column);
  const seen = new Map<string, number>();
  return mutants.map(({ location, replacement, mutatorName }) => {
    const [start, end] = [offset(location.start), offset(location.end)];
    const line = location.start.line + 1;
    const method = methods.findLast((each) => each.line <= line && line <= each.endLine);
    const where = method ? `${path} ${method.name}` : path;
    const name = `${where}: ${brief(text.slice(start, end))} ⇒ ${brief(replacement)}`;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    // Stryker replaces a node of the tree; in the text, `||` for `&&` would bind differently.
    const code = mutatorName === "LogicalOperator" ? `(${replacement})` : replacement;
    return {
      name: count > 1 ? `${name} (${count})` : name,
      path,
      line,
      text: text.slice(0, start) + code + text.slice(end),
    };
  });
}
