import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Source, SourceText } from "@funfair/engine/source";
import { runAtTerminal } from "../shared/at-terminal";
import { findPython, harnessArguments } from "./interpreter";
import { requireSyntaxFor } from "./newer-python";

/** A file's path without an upload's suffix, which is where an import looks for it. */
function importablePath({ path, name }: SourceText): string {
  return join(dirname(path), `${name}.py`);
}

/** Runs a program as `python` would, with no guard. Given a seed, its dice repeat. */
export async function runLive(
  { entry, files }: Source,
  { seed, args = [] }: { seed?: number; args?: readonly string[] },
): Promise<number> {
  const python = await findPython();
  const { program } = python;
  for (const { path } of files)
    await requireSyntaxFor(files, { file: path, line: Infinity }, python);
  // The files may have come from a ZIP, so a copy of them is run.
  return runAtTerminal(async (folder) => {
    for (const file of files) {
      await mkdir(join(folder, dirname(file.path)), { recursive: true });
      await writeFile(join(folder, importablePath(file)), file.text);
    }
    const request = [folder, importablePath(entry), String(seed ?? ""), ...args];
    return {
      program,
      args: [...harnessArguments("live", "play"), ...request],
      env: { ...process.env, ...(seed !== undefined && { PYTHONHASHSEED: "0" }) },
    };
  });
}
