import type { SourceText } from "@funfair/engine/source";
import ts from "typescript";
import { LIB_FOLDER, TSCONFIG } from "./settings";

/** A place in a file, as a count of the characters before it. */
export interface Cursor {
  path: string;
  offset: number;
}

/** A word that could be typed at a cursor. */
export interface Completion {
  name: string;
  /** The compiler's word for it, such as `method` or `const`. */
  kind: string;
  /** Whether it is a member or one of the program's own names, and not a global or a keyword. */
  isNear: boolean;
}

/** The compiler ranks globals and keywords from here on. */
const GLOBAL_RANK = "15";

/** Makes a function that lists completions. It takes the same `declarations` as `createChecker`. */
export function createCompleter(
  declarations: Readonly<Record<string, string>>,
): (files: readonly SourceText[], cursor: Cursor) => Completion[] {
  const { options } = ts.convertCompilerOptionsFromJson(TSCONFIG.compilerOptions, "/");
  let own = new Map<string, string>();
  const read = (name: string): string | undefined => own.get(name) ?? declarations[name.slice(1)];
  const service = ts.createLanguageService({
    getCompilationSettings: () => options,
    getScriptFileNames: () => [...own.keys()],
    getScriptVersion: (name) => own.get(name) ?? "",
    getScriptSnapshot(name) {
      const text = read(name);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => `/${LIB_FOLDER}/lib.d.ts`,
    useCaseSensitiveFileNames: () => true,
    fileExists: (name) => read(name) !== undefined,
    readFile: read,
  });
  return (files, { path, offset }) => {
    own = new Map(files.map((file) => [`/${file.path}`, file.text]));
    const entries = service.getCompletionsAtPosition(`/${path}`, offset, {})?.entries ?? [];
    return entries.map(({ name, kind, sortText }) => ({
      name,
      kind,
      isNear: sortText < GLOBAL_RANK,
    }));
  };
}
