import { pythonLanguage } from "@funfair/runners/python/language";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { onTestFinished } from "vitest";
import { play } from "../java/support";

export function textsOf(files) {
  return Object.entries(typeof files === "string" ? { "main.py": files } : files).map(
    ([path, text]) => ({ path, name: path.replace(/.*\/|(-\d)?\.py$/g, ""), text }),
  );
}

export const factsOf = (files) => pythonLanguage.readSource(textsOf(files));

/** The first file is the entry. */
export async function build(files, confinement = detectConfinement()) {
  const parsed = await factsOf(files);
  const options = { confinement, forbiddenImports: [], watchable: false };
  const built = await pythonLanguage.build(
    { entry: parsed[0], files: parsed, unused: [] },
    options,
  );
  if (built.runner) onTestFinished(() => built.runner.close());
  return built;
}

/** Builds a program, and resolves to a function that runs it. */
export async function program(files, confinement) {
  const built = await build(files, confinement);
  if (built.problems) throw new Error(JSON.stringify(built.problems));
  return (request) => play(built.runner, request);
}

/** Resolves to a function that runs any program, all in one process. */
export async function anyProgram(confinement) {
  const { runner } = await build("", confinement);
  return async (text, request) => {
    const built = await runner.variant(textsOf(text));
    return built.runner ? play(built.runner, request) : built;
  };
}
