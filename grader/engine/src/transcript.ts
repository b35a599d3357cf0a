/** A line of a submission. */
export interface Place {
  /** The file's path within the submission, with forward slashes. */
  file: string;
  /** Counted from 1. */
  line: number;
}

/** A value that can be passed to a student's method or returned by one. */
export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };

/** One thing drawn on a panel, or done to it. */
export interface DrawCall {
  /** `open` (width, height), `background`, `clear`, or a Graphics method such as `fillOval`. */
  op: string;
  /** The call's numbers, in the method's own order. */
  args: number[];
  /** The pen, or the new background, as `#rrggbb` (`#rrggbbaa` when not opaque). */
  color: string;
  /** What `drawString` wrote. */
  text?: string;
}

/** The program printed. Standard error counts too, and line breaks are always `\n`. */
export interface OutputEvent {
  /** Tells the events apart. */
  kind: "output";
  /** Everything printed since the event before. */
  text: string;
}

/** The program asked for input with none left over, and was given a line. */
export interface InputEvent {
  /** Tells the events apart. */
  kind: "input";
  /** The line, without its line break. */
  text: string;
  /** Set where the program asked for nothing, but had left its keyboard open: see `Ending.leftOpen`. */
  leftOpen?: true;
}

/** The program drew random numbers. */
export interface DrawsEvent {
  /** Tells the events apart. */
  kind: "draws";
  /** How many in a row. */
  count: number;
  /** How many of those came from a generator that the student seeded, and so ignored the dice. */
  seeded: number;
  /** The distinct bounds asked for (at most eight); 0 stands for a fraction. */
  bounds: number[];
}

/** The program drew on its panel. */
export interface DrawingEvent {
  /** Tells the events apart. */
  kind: "drawing";
  /** The calls, in order. */
  calls: DrawCall[];
}

/** The program slept. No real time passed, but its clock moved on. */
export interface SleepEvent {
  /** Tells the events apart. */
  kind: "sleep";
  /** For how long it asked. */
  milliseconds: number;
}

/** The program asked for input, and was told that there is no more. It comes once in a run. */
export interface EndOfInputEvent {
  /** Tells the events apart. */
  kind: "end-of-input";
}

/** A call of a run with `trace` begins. What it prints comes between this and its `return`. */
export interface CallEvent {
  /** Tells the events apart. */
  kind: "call";
  /** Its position in the run's `calls`, from 0. */
  index: number;
  /** The call in the student's language, such as `Purse a = new Purse(5)`. */
  code: string;
}

/** An exception that a call threw. */
export interface Thrown {
  /** Its class, without a package. */
  type: string;
  /** The classes that it extends, the nearest first. */
  supertypes: string[];
  /** Its message, which may be empty. */
  message: string;
  /** The student's own line that threw it, where known. */
  place?: Place;
}

/** A method that the grader called has returned or, in a run with `trace`, thrown. */
export interface ReturnEvent {
  /** Tells the events apart. */
  kind: "return";
  /**
   * Its result. Lists become arrays and objects become their fields. What JSON lacks is wrapped,
   * as in `{ "unusual": "NaN" }`; no result is `null`.
   */
  value: Value;
  /** With `trace`: what the call threw. Its `value` is then `null`. */
  thrown?: Thrown;
  /** With `trace`: the arguments as the call left them. A kept object is still `{ object }`. */
  args?: Value[];
  /**
   * With `trace`: the result's class, if the student wrote that class. Its fields are the student's
   * own choice, so keep such a result and call its methods rather than compare its `value`.
   */
  instanceOf?: string;
}

/**
 * Long lists of whole numbers that the program held since its last draws. Only a run with `watch`
 * has these, one before each line of input and one at the end.
 */
export interface MemoryEvent {
  /** Tells the events apart. */
  kind: "memory";
  /**
   * The latest first, each named for where the program keeps it. Nested arrays are laid end to end,
   * and the objects in an array give one list for each field.
   */
  lists: {
    /** The place in the code that made it, and the way from there to the numbers. */
    name: string;
    /** Its numbers. */
    values: number[];
  }[];
}

/** Something that a program did. */
export type RunEvent =
  | OutputEvent
  | InputEvent
  | DrawsEvent
  | DrawingEvent
  | SleepEvent
  | EndOfInputEvent
  | CallEvent
  | ReturnEvent
  | MemoryEvent;

/** How a run came to its end. */
export interface Ending {
  /**
   * - `finished`: it returned or exited.
   * - `waiting`: it wanted a line, and the player had left.
   * - `stopped`: it reached the run's `stopAfter`.
   * - `crashed`: it threw an error; `detail` is the error's name and message.
   * - `limit`: it ran away; `detail` is `steps`, `cpu`, `output`, `memory`, `stack`, `threads`
   *   or `files`.
   * - `blocked`: it reached for something forbidden, which `detail` names.
   * - `missing`: the class, constructor or method to call, which `detail` names, does not exist.
   */
  kind: "finished" | "waiting" | "stopped" | "crashed" | "limit" | "blocked" | "missing";
  /** See `kind`. */
  detail?: string;
  /**
   * Set for a `waiting` program that has nothing left to do, and would ignore any line. It cannot
   * end only because it never closed its keyboard, as happens with Node's `readline`.
   */
  leftOpen?: true;
  /** The cure for a crash, where the language knows one. */
  hint?: string;
  /** The student's own line that was running, where known. */
  place?: Place;
}

/** All that one run of a program did, in terms that hold for every language. */
export interface Transcript {
  /** In the order they happened. */
  events: RunEvent[];
  /** How it ended. */
  ending: Ending;
  /** Loop turns and method calls taken. */
  steps: number;
  /** The arguments and files that the run began with, if it had any. */
  given?: {
    /** The command-line arguments. */
    args?: readonly string[];
    /** The text of each file, by its path. */
    files?: Readonly<Record<string, string>>;
  };
  /** Every file of the run's folder as the run left it, by its path, read as UTF-8. */
  files?: Record<string, string>;
}

/**
 * Everything that the events print, joined.
 *
 * @example
 * ```ts
 * const { events } = await program.run({ lines: [] });
 * printed(events); // => "How many dice? "
 * ```
 */
export function printed(events: readonly RunEvent[]): string {
  let text = "";
  for (const event of events) if (event.kind === "output") text += event.text;
  return text;
}
