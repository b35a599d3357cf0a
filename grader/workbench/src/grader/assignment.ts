import type { Assignment } from "@funfair/engine/exercise";
import type { Lesson, LinkedModule } from "../lesson";

/** Runs an instructor's module, which may import the authoring API and fast-check. */
async function runModules(entry: string, modules: Record<string, LinkedModule>): Promise<unknown> {
  const api = { ...(await import("@funfair/checks")), ...(await import("@funfair/engine")) };
  const fastCheck = await import("fast-check");
  const loaded = new Map<string, { exports: unknown }>();
  function load(path: string): unknown {
    const found = modules[path];
    if (!found) return { __esModule: true, ...(path === "fast-check" ? fastCheck : api) };
    const known = loaded.get(path);
    if (known) return known.exports;
    const module = { exports: {} };
    loaded.set(path, module);
    const body = new Function("exports", "require", "module", found.code);
    body(module.exports, (name: string) => load(found.links[name] ?? name), module);
    return module.exports;
  }
  return (load(entry) as { default: unknown }).default;
}

async function ownAssignment(own: NonNullable<Lesson["own"]>): Promise<Assignment> {
  if ("entry" in own) return (await runModules(own.entry, own.modules)) as Assignment;
  const { declaredExercise, pooledCases } = await import("@funfair/checks/declared");
  return declaredExercise(own.pool.exercise, pooledCases(own.pool));
}

/** A lesson's checks, with its starters in place. */
export async function assignmentOf(
  { id, own, starters }: Lesson,
  builtIn: (id: string) => Promise<Assignment>,
): Promise<Assignment> {
  const bare = await (own ? ownAssignment(own) : builtIn(id));
  const placed = <Kind extends Assignment>(each: Kind): Kind => ({
    ...each,
    starters: starters[each.id],
  });
  return "parts" in bare ? placed({ ...bare, parts: bare.parts.map(placed) }) : placed(bare);
}
