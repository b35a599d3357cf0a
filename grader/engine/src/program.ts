import type { RunEvent, Transcript, Value } from "./transcript";

/** The random numbers of one run. Every draw is within its bounds, and a fraction is never 0. */
export interface Dice {
  /** A 32-bit whole number; the same seed gives the same draws. */
  seed: number;
  /** Loads the dice. A run that overruns its budget under loaded dice proves nothing. */
  load?: {
    /** From 0 (the lowest value that a draw can have) to 1 (the highest). */
    toward: number;
    /** The chance that a draw is loaded; the others are fair. */
    strength: number;
    /** Draws that are left fair at the start. */
    after?: number;
    /** Loading stops after this many further draws, so that redraw loops end. */
    draws: number;
  };
}

/** What a player sees when the program waits for a line. */
export interface Turn {
  /** What was printed since the last line was typed. */
  text: string;
  /** All that happened since then. */
  events: readonly RunEvent[];
  /** How many lines have been typed so far. */
  typed: number;
}

/** Answers a prompt with a line, or leaves with `undefined`, which ends the run as `waiting`. */
export type Player = (turn: Turn) => string | undefined;

/**
 * A call to one of the student's functions, methods or constructors.
 *
 * @example
 * ```ts
 * const calls: Call[] = [
 *   { owner: "Purse", method: "new", args: [5], keep: "a" },
 *   { owner: "Purse", method: "new", args: [7], keep: "b" },
 *   { owner: "Purse", on: "a", method: "equals", args: [{ object: "b" }] },
 * ];
 * ```
 */
export interface Call {
  /** The class, or the file that holds the function. */
  owner: string;
  /** The method's name as Java would write it, or `new` for a constructor. */
  method: string;
  /**
   * Its arguments, which are converted to the parameters' types. A list is an array or a list, and
   * `{ object: "a" }` is the object that an earlier call kept as `a`.
   */
  args: Value[];
  /** Repeats the call, with a `return` event each time. */
  times?: number;
  /** The name of the kept object to call it on. Without this, the method is static. */
  on?: string;
  /**
   * Keeps the result under this name. If the call throws, later calls that need the name are left
   * out. So are calls on a result that is `null`.
   */
  keep?: string;
}

/** The circumstances of one run. */
export interface RunOptions {
  /** Fair dice with seed 1, unless given. */
  dice?: Dice;
  /** Lines that answer the first prompts, one each. Quicker than a player. */
  lines?: readonly string[];
  /** Answers the prompts that come after `lines`. With no player the run ends there. */
  player?: Player;
  /** Once `lines` are used up and the player has left, the input ends and the program goes on. */
  endOfInput?: boolean;
  /** The command-line arguments. */
  args?: readonly string[];
  /**
   * Gives the run a fresh working folder that holds these texts, by their paths with forward
   * slashes. `{}` is an empty folder. A run with no folder is `blocked` when it touches a file.
   */
  files?: Readonly<Record<string, string>>;
  /** When the run begins, in milliseconds since 1970. The program's time zone is UTC. */
  clock?: number;
  /** Calls these in turn, in place of `main`. */
  calls?: readonly Call[];
  /**
   * Follows `calls` closely. Each begins with a `call` event and ends with a `return` event that
   * has every detail. An exception is then a result like any other, and the next call is made.
   */
  trace?: boolean;
  /** Ends the run as `stopped` once it has done this much. */
  stopAfter?: {
    /** Random numbers drawn. */
    draws?: number;
    /** Sleeps begun. */
    sleeps?: number;
    /** Calls made on the panel. */
    drawCalls?: number;
  };
  /** Adds `memory` events, which show the numbers that the program keeps. */
  watch?: boolean;
  /** Steps allowed between two lines of input. Given here, an overrun gets no second try. */
  steps?: number;
}

/** A change to a file: the text from `start` up to `end`, as string offsets, is replaced. */
export interface Edit {
  /** The file's path within the submission. */
  file: string;
  /** The first character replaced. */
  start: number;
  /** The first character kept. */
  end: number;
  /** What goes there. */
  text: string;
}

/** A student's program, built and ready. Every run starts from fresh state. */
export interface Program {
  /** Runs it once. */
  run(options?: RunOptions): Promise<Transcript>;
  /** The same program with its source changed, or `undefined` if that does not build. */
  edited(edits: readonly Edit[]): Promise<Program | undefined>;
}
