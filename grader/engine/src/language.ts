import type { Call, Dice, Player, RunOptions } from "./program";
import type { Problem, Source, SourceFile, SourceText, TypeProblem } from "./source";
import type { SourceToken } from "./syntax";
import type { Transcript } from "./transcript";

/** A run with every default filled in. */
export interface RunRequest {
  dice: Dice;
  /** The clock starts here, and moves on a little at each reading, line of input and sleep. */
  clock: number;
  lines: readonly string[];
  endOfInput?: boolean;
  args?: readonly string[];
  files?: RunOptions["files"];
  calls?: readonly Call[];
  trace?: boolean;
  stopAfter: NonNullable<RunOptions["stopAfter"]>;
  watch: boolean;
  /** Steps between two lines of input; characters printed and calls drawn in the whole run. */
  limits: { steps: number; output: number; drawCalls: number };
}

/** A built submission. Its process starts when first needed, and again if a run kills it. */
export interface Runner {
  run(request: RunRequest, player: Player | undefined): Promise<Transcript>;
  /** Builds the same files with other text, to run in the same process. */
  variant(files: readonly SourceText[]): Promise<Build>;
  /** Ends the process, and with it every variant. */
  close(): Promise<void>;
}

export type Build = { runner: Runner } | { problems: Problem[] };

/** What stands between student code and the machine, beyond the guard that is always there. */
export interface Confinement {
  name: "bubblewrap" | "guard";
  /** The unprivileged account that student code runs as, where the grader runs as root. */
  user?: { uid: number; gid: number };
}

export interface BuildOptions {
  confinement: Confinement;
  /** Given libraries that this exercise does not allow. */
  forbiddenImports: readonly string[];
  /** Whether any run will ask to `watch`, which may need a slower build. */
  watchable: boolean;
}

/** A file to be written. */
export interface FolderFile {
  /** Relative, with forward slashes. */
  path: string;
  bytes: Uint8Array;
}

/** All that the engine needs of a programming language. */
export interface Language {
  /** Parses a submission's files. It needs no compiler, and does not throw on bad syntax. */
  readSource(files: readonly SourceText[]): Promise<SourceFile[]>;
  /** A file's tokens, with names and values left out. It does not throw on bad syntax. */
  tokens?(file: SourceText): Promise<SourceToken[]>;
  /** Builds `source.files`. Throws a `UserError` when the machine lacks the language's tools. */
  build(source: Source, options: BuildOptions): Promise<Build>;
  /** Finds type errors, in a language whose build does not. It works beside the caller's thread. */
  checkTypes?(files: readonly SourceText[]): Promise<TypeProblem[]>;
  /** Turns a starter's file into the language's dialect, where it has one. */
  inDialect?(file: SourceText): Promise<SourceText>;
  /** Starts slow tools early. */
  warmUp?(options: BuildOptions): void;
  /** Runs a program for a person at the terminal, and resolves to its exit code. */
  runLive(source: Source, options: { seed?: number; args?: readonly string[] }): Promise<number>;
  /** What goes beside these starter files in a student's new folder: libraries and settings. */
  givenFiles(starter: readonly SourceFile[], forbidden: readonly string[]): Promise<FolderFile[]>;
  /** The compiler's own output for a program, where a hand-in may have to hold it. */
  compiledFiles?(source: Source): Promise<{ files: FolderFile[] } | { problems: Problem[] }>;
  /** Whether its tools are on this machine, and how to get them if not. */
  diagnose(): Promise<{ ok: boolean; found: string; fix?: string }>;
}

/** A language by name. Its code is loaded only when a submission needs it. */
export interface LanguageEntry {
  /** As results name it. */
  id: string;
  /** As `--lang` names it. */
  flag: string;
  /** As people name it. */
  title: string;
  /** With the dot; the first is the usual one. */
  extensions: readonly string[];
  /** A close relative with the same runner and starters, which results name apart. */
  dialect?: Pick<LanguageEntry, "id" | "flag" | "title" | "extensions">;
  /** Leaves out the files that a compiler made from the others. */
  withoutCompiled?<File extends SourceText>(files: readonly File[]): File[];
  /** Where its `starter` and `src` folders are, within an exercise's folder. */
  folder: string;
  /** Whether a file is a copy of a given library, a test or a setting, and so not the student's. */
  ignores(path: string): boolean;
  /** Whether a file that it ignores is the student's after all, since this text imports it. */
  isImported?(name: string, by: string): boolean;
  load(): Promise<Language>;
}

/** One student's files. */
export interface Submission {
  /** Absent when there is no source file at all. */
  language: LanguageEntry | undefined;
  files: SourceText[];
  /** Why it cannot be built, such as being empty or too large. */
  problems: Problem[];
  /** Files that were refused, such as links and damaged archives. */
  leftOut?: readonly { path: string; reason: string }[];
  /** Source that gave way to these files: another language's, or another version in a ZIP. */
  passedOver?: Submission["leftOut"];
  /** The file that a marker chose as the program, by the id of the exercise or part. */
  chosen?: Readonly<Record<string, string>>;
  /** The files that are not UTF-8, each with the encoding that it was read in. */
  notUtf8?: readonly { path: string; encoding: string }[];
}
