import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { LanguageEntry } from "./language";
import type { SourceFile } from "./source";

const known = new Map<string, Promise<SourceFile[]>>();

async function read(folder: string, language: LanguageEntry): Promise<SourceFile[]> {
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((path) => language.extensions.includes(parse(path).ext) && !language.ignores(path))
    .map((path) => ({
      path,
      name: parse(path).name,
      text: readFileSync(join(folder, path), "utf8").replaceAll("\r\n", "\n"),
    }));
  return (await language.load()).readSource(files);
}

/** An exercise's starter in one language, parsed once; empty where there is none. */
export async function starterOf(
  exerciseFolder: string | undefined,
  language: LanguageEntry,
): Promise<SourceFile[]> {
  if (exerciseFolder === undefined) return [];
  const folder = join(exerciseFolder, language.folder, "starter");
  const files = known.get(folder) ?? read(folder, language);
  known.set(folder, files);
  return files;
}
