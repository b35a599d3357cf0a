import type { SourceText } from "@funfair/engine/source";
import { type Jdk, previewFlags } from "./jdk";
import { PANEL_TEMPLATE, shipped } from "./shipped";

/** What a compilation is for. */
export interface Intent {
  /** The path of the file where the program starts. */
  entry: string;
  /** `grading` adds the guard and all controls, `seeded` only the dice, and `plain` nothing. */
  purpose: "grading" | "seeded" | "plain";
  watchable: boolean;
}

/** A file for javac. One that the grader supplies has no path. */
interface Unit {
  path?: string;
  name: string;
  text: string;
}

const OPTIONS = [
  "-proc:none",
  "-g",
  "-nowarn",
  "-Xlint:none",
  "-XDstringConcat=inline",
  "-Xmaxerrs",
  "20",
];
/** Signs that a program uses more of the JDK than its base module. A wrong guess only costs time. */
const BEYOND_BASE = /DrawingPanel|java\.awt|javax\./;
const COMMENTS = /\/\*[\s\S]*?(\*\/|$)|\/\/.*/g;

function captured(files: readonly SourceText[], pattern: RegExp): string[] {
  return files.flatMap(({ text }) =>
    [...text.replace(COMMENTS, " ").matchAll(pattern)].map((match) => match[1] ?? ""),
  );
}

/** The package that a file declares; else empty. */
export function packageOf(file: SourceText): string {
  return captured([file], /^\s*package\s+([\p{L}\d_$.]+)\s*;/gu)[0] ?? "";
}

/** DrawingPanel, in each package where it is looked for. */
function supplied(files: readonly SourceText[]): Unit[] {
  const mentions = files.filter(({ text }) => /\bDrawingPanel\b/.test(text.replace(COMMENTS, " ")));
  const ownPanel = captured(mentions, /\b(class\s+DrawingPanel)\b/g).length > 0;
  const drawers = ownPanel ? [] : mentions;
  const homes = [
    ...drawers.map(packageOf),
    ...captured(drawers, /\bimport\s+([\w.]+)\.DrawingPanel\s*;/g),
  ];
  return [...new Set(homes)].map((home) => ({
    name: "DrawingPanel",
    text: `${home && `package ${home};`} ${shipped[PANEL_TEMPLATE]}`,
  }));
}

/** A file without a class gives its name to one, so the name must be an identifier. */
function identifier(name: string): string {
  return name.replace(/[^\w$]/g, "_").replace(/^(?=\d|_?$)/, "Main");
}

/** The message that has the compiler build these files. */
export function compileRequest(jdk: Jdk, files: readonly SourceText[], intent: Intent): object {
  const preview = previewFlags(jdk).flatMap((flag) => [flag, "-source", String(jdk.major)]);
  const own = files.map(({ path, name, text }): Unit => ({ path, name: identifier(name), text }));
  return {
    ...intent,
    options: [...OPTIONS, ...preview],
    mayNeedOnlyBase: !files.some(({ text }) => BEYOND_BASE.test(text)),
    files: [...own, ...supplied(files)],
  };
}
