import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import type { Assignment, SourceText } from "@funfair/engine";
import type { LanguageEntry } from "@funfair/engine/language";
import { languages } from "@funfair/runners/languages";
import { readText } from "@funfair/support/read-text";

function starterTexts(exerciseFolder: string, language: LanguageEntry): SourceText[] {
  const folder = join(exerciseFolder, language.folder, "starter");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((path) => language.extensions.includes(parse(path).ext) && !language.ignores(path))
    .map((path) => ({
      path,
      name: parse(path).name,
      text: readText(join(folder, path), "starter").replaceAll("\r\n", "\n"),
    }));
}

/** An assignment with its folder and the starters in it, since the engine reads no files itself. */
export function inFolder<Kind extends Assignment>(
  assignment: Kind,
  folder: string,
): Kind & { folder: string } {
  const starters = Object.fromEntries(
    languages.map((language) => [language.id, starterTexts(folder, language)]),
  );
  const placed = Object.assign({}, assignment, { folder, starters });
  if (!("parts" in assignment)) return placed;
  const parts = assignment.parts.map((part) => (part.folder ? inFolder(part, part.folder) : part));
  return Object.assign(placed, { parts });
}
