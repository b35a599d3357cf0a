/**
 * The boundary between the harness and the realm, the `vm` context where student code runs. Only
 * primitives and the realm's own objects ever cross into the realm.
 */

/** Thrown to unwind a program whose run is over. A string belongs to no realm. */
export const STOP = "The run is over.";

/** What instrumented code calls. */
export interface Hooks {
  /** Counts a step. Once the run is over it throws, so no `catch` or `finally` body can start. */
  step(): void;
  /** Notes where a value is thrown, since only errors carry a stack. */
  thrown(value: unknown): unknown;
  /** Notes a value that may be an array, for runs that are watched, and returns it. */
  keep(value: unknown, place: string): unknown;
  /** Starts every `main`, which returns at once if this is true. */
  skipsMain(inEntry: boolean): boolean;
  /** Ends every file, with its top-level names, exported or not. */
  declared(path: string, names: Record<string, unknown>): void;
}

export type ModuleFunction = (
  exports: unknown,
  require: (specifier: unknown) => unknown,
  module: unknown,
  filename: string,
  dirname: string,
  hooks: Hooks,
  meta: unknown,
) => unknown;

/** A working folder. Paths lie within it and have forward slashes, and the folder itself is "". */
export interface Folder {
  /** It is "" where there is nothing. The realm asks this before it asks for anything else. */
  kind(path: string): "file" | "folder" | "";
  read(path: string): string;
  write(path: string, text: string): void;
  append(path: string, text: string): void;
  /** The names in a folder, with slashes between them. */
  list(path: string): string;
  makeFolder(path: string): void;
  /** Removes a file or an empty folder. */
  remove(path: string): void;
}

/** How a run begins. It crosses into the realm as JSON. */
export interface Beginning {
  /** The file to run as the program. It is absent for method calls. */
  entry?: string;
  /** The folder of the entry file, within the submission. */
  programFolder: string;
  args: readonly string[];
  watch: boolean;
  trace: boolean;
  /** The members that are declared private or protected, as `Class.name`. */
  privates: readonly string[];
}

/** What the realm may ask of the harness. Student code never holds these functions. */
export interface Port {
  write(text: string): void;
  /** What a console method would print for these values. */
  format(method: "log" | "table", values: unknown[]): string;
  /** With `toEnd`, the input ends when the lines are used up, in any run. */
  readLine(toEnd: boolean): string | null;
  outOfInput(): void;
  /** Says that the next line is read only because the keyboard was left open. */
  leftOpen(): void;
  random(bound: number): number;
  seededDraw(bound: number): void;
  sleep(milliseconds: number): void;
  /** Takes a `DrawCall` with its numbers joined by commas. */
  draw(op: string, args: string, color: string, text: string | undefined): void;
  now(): number;
  /** Uses the run's folder, or ends a run that has none. A path outside it is `undefined`. */
  file(operation: keyof Folder, path: string | undefined, text: string): string;
  calling(index: number, code: string): void;
  /** Takes the fields of a `return` event. */
  returned(json: string): void;
  /** The same for a call that threw. An error that stands for a limit ends the run instead. */
  threw(json: string, description: string, stack: string): void;
  /** Takes the lists of a `memory` event. */
  remember(json: string): void;
  /** The path or given module that an import stands for. A forbidden one ends the run. */
  resolve(from: string, specifier: string): string;
  compiled(target: string): ModuleFunction;
  /** Ends the run if typed arrays hold too much. */
  checkBuffers(): void;
  exit(code: number): never;
  crash(description: string, stack: string): never;
  halt(kind: "limit" | "blocked" | "missing", detail: string): never;
}

/** When `process.stdin` gets a line: `always` includes when it is open and nothing listens. */
export type Typing = "never" | "if-heard" | "always";

/** What the harness may ask of the realm. None of these throws. */
export interface Runtime {
  /** Starts a run. */
  begin(steps: number, beginningJson: string): void;
  load(path: string): void;
  /** Calls the entry's `main`, unless loading has already started the program. */
  start(path: string, startsItself: boolean): void;
  /** Makes a `Call`, looking in a loaded file. True when its result is still to come. */
  call(path: string, callJson: string, index: number): boolean;
  /** Fires the next timer, or types the next line. False when the program waits for neither. */
  nextEvent(typing: Typing): boolean;
  /** Ends the run with a rejection that nothing handled. */
  fail(reason: unknown): void;
  /** Lets go of all that the run made, and returns the steps that it took. */
  finish(): number;
  /** Every object that outlives a run can be reached from these. */
  lasting: object[];
  /** Those of them that a program may alter, or whose properties its own objects may override. */
  changeable: object[];
}
