import type { FolderFile } from "@funfair/engine/language";
import type { Problem, Source } from "@funfair/engine/source";
import { compile } from "./compile";
import { toolkit } from "./toolkit";

/** The student's own classes as javac writes them, with nothing of the grader's added. */
export async function plainClassFiles(
  source: Source,
): Promise<{ files: FolderFile[] } | { problems: Problem[] }> {
  const { entry, files } = source;
  const built = await compile(await toolkit(), files, {
    entry: entry.path,
    purpose: "plain",
    watchable: false,
  });
  if ("problems" in built) return built;
  const own = built.code.classes.filter(({ file }) => file !== undefined);
  return {
    files: own.map(({ name, bytes }) => ({
      path: `${name.replaceAll(".", "/")}.class`,
      bytes: Buffer.from(bytes, "base64"),
    })),
  };
}
