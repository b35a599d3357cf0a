import type { SourceText } from "@funfair/engine/source";
import { transform } from "sucrase";
import { isJavaScript } from "../file-kinds";

/** Stands for a line that held nothing but types. */
const GONE = "\0";
/** Such lines, with the doc comment above them and the empty line below. */
const GONE_LINES = /^(?: *\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?(?:\0\n)+\n?/gm;

/** A line that has lost its types, without the gaps that they left. */
function tidied(line: string, before: string): string {
  if (line === before) return line;
  if (line.trim() === "") return GONE;
  const indentation = before.slice(0, before.length - before.trimStart().length);
  return indentation + line.trim().replace(/^static +/, "static ");
}

/** A starter without its types, for a student who writes JavaScript. Its comments and layout stay. */
export function asJavaScript(file: SourceText): SourceText {
  if (isJavaScript(file.path)) return file;
  const typed = file.text.split(/\r?\n/);
  // Sucrase keeps each line where it was.
  const { code } = transform(typed.join("\n"), {
    transforms: ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: true,
  });
  const lines = code.split("\n").map((line, at) => tidied(line, typed[at] ?? ""));
  const text = lines.join("\n").replace(GONE_LINES, "").replaceAll(GONE, "");
  return { path: file.path.replace(/ts$/i, "js"), name: file.name, text };
}
