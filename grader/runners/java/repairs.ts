import type { Problem, SourceText } from "@funfair/engine/source";
import { packageOf } from "./compile-request";

const IMPORT = /\bimport\s+(?:static\s+)?([\w.$]+(?:\.\*)?)\s*;/g;
const PACKAGE = /\bpackage\s+[\p{L}\d_$.]+\s*;/gu;

/** Keeps every line where it was. */
function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

/**
 * Editors add imports by accident, of classes that only the student's own JDK or project has. One
 * that the program really needs is missed again where it is used. Gives `undefined` when javac refused none.
 */
export function withoutStrayImports(
  files: readonly SourceText[],
  problems: readonly Problem[],
): SourceText[] | undefined {
  const repaired = files.map((file) => {
    const refused = problems.filter(({ place }) => place?.file === file.path);
    const lines = file.text.split("\n").map((line, at) => {
      if (!refused.some(({ place }) => place?.line === at + 1)) return line;
      return line.replace(IMPORT, (all, name: string) =>
        name.startsWith("java.") ? all : blank(all),
      );
    });
    return { ...file, text: lines.join("\n") };
  });
  return repaired.some(({ text }, at) => text !== files[at]?.text) ? repaired : undefined;
}

/** Files gathered for an upload may disagree about their package. If so, this puts all in none. */
export function withoutPackages(files: readonly SourceText[]): SourceText[] | undefined {
  const packages = [...new Set(files.map(packageOf))];
  if (packages.length < 2) return undefined;
  const isOwn = (name: string): boolean => packages.includes(name.replace(/\.?[^.]+$/, ""));
  return files.map((file) => ({
    ...file,
    text: file.text
      .replace(PACKAGE, blank)
      .replace(IMPORT, (all, name: string) => (isOwn(name) ? blank(all) : all)),
  }));
}
