import { javaLanguage } from "@funfair/runners/java/language";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { onTestFinished } from "vitest";

const IMPORTS = "import java.io.*; import java.util.*; import java.util.concurrent.*;";

/** A whole file on one line more than `body`, which begins on line 1. */
export function inMain(body, members = "") {
  return `${IMPORTS} public class Main { public static void main(String[] args) throws Exception { ${body} }\n${members} }`;
}

export function textsOf(files) {
  return Object.entries(typeof files === "string" ? { "Main.java": files } : files).map(
    ([path, text]) => ({ path, name: path.replace(/.*\/|(-\d)?\.java$/g, ""), text }),
  );
}

/** The first file is the entry. */
export async function sourceOf(files) {
  const parsed = await javaLanguage.readSource(textsOf(files));
  return { entry: parsed[0], files: parsed, unused: [] };
}

export async function build(files, confinement = detectConfinement()) {
  const options = { confinement, forbiddenImports: [], watchable: false };
  const built = await javaLanguage.build(await sourceOf(files), options);
  if (built.runner) onTestFinished(() => built.runner.close());
  return built;
}

/** Resolves to the transcript, with all that was printed as `text`. */
export async function play(runner, { player, limits, ...request } = {}) {
  const transcript = await runner.run(
    {
      dice: { seed: 1 },
      clock: Date.UTC(2031, 2, 14, 12),
      lines: [],
      stopAfter: {},
      watch: false,
      limits: { steps: 1e6, output: 1e5, drawCalls: 1e4, ...limits },
      ...request,
    },
    player,
  );
  const text = transcript.events.map((event) => (event.kind === "output" ? event.text : ""));
  return { ...transcript, text: text.join("") };
}

/** Builds a program, and resolves to a function that runs it. */
export async function program(files, confinement) {
  const built = await build(files, confinement);
  if (built.problems) throw new Error(JSON.stringify(built.problems));
  return (request) => play(built.runner, request);
}

/**
 * Builds many method bodies as one program, since a JVM for each would be slow. Resolves to a
 * function that runs one by its name.
 */
export async function snippets(bodies, { members = "", confinement } = {}) {
  const names = Object.keys(bodies);
  const methods = names.map(
    (name, at) => `static void m${at}() throws Throwable { ${bodies[name]} }`,
  );
  const run = await program(inMain("", `${methods.join("\n")}\n${members}`), confinement);
  return (name, request) =>
    run({ calls: [{ owner: "Main", method: `m${names.indexOf(name)}`, args: [] }], ...request });
}
