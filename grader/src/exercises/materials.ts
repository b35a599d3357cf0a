import { existsSync, readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { languages } from "@funfair/runners/languages";

/** What students may be given from an exercise's folder: the handout and the starters. */
export function studentMaterials(folder: string): string[] {
  const starters = languages.flatMap((language) => {
    const starter = posix.join(language.folder, "starter");
    if (!existsSync(join(folder, starter))) return [];
    const paths = readdirSync(join(folder, starter), { recursive: true, encoding: "utf8" });
    return paths.map((path) => posix.join(starter, path.replaceAll("\\", "/")));
  });
  return ["README.md", ...starters.sort()].filter((path) =>
    statSync(join(folder, path), { throwIfNoEntry: false })?.isFile(),
  );
}
