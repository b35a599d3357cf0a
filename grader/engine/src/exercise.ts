import type { Arbitrary } from "fast-check";
import type { Program } from "./program";
import type { Source, SourceFile, SourceText } from "./source";
import type { Verdict } from "./verdict";

/** The value of a rubric option. */
export type OptionValue = string | number | boolean;

/** What every check is given. */
export interface SourceContext {
  /** The submission's parsed files. */
  source: Source;
  /** The starter's parsed files in that language, which tell the student's words from ours. */
  starter?: readonly SourceFile[];
  /** The language's id, such as `java`. */
  language: string;
  /** The exercise's options, as the rubric set them. */
  options: Readonly<Record<string, OptionValue>>;
}

/** What a check that runs the program is given. */
export interface Context extends SourceContext {
  /** The student's program. */
  program: Program;
  /**
   * A 32-bit seed that depends only on the grading's seed, the label and the index. Statistical
   * rules take their dice from here, since fast-check biases its own numbers.
   */
  seed(label: string, index?: number): number;
  /** Does the work once a grading, however many checks ask. The function itself is the key. */
  once<T>(work: (context: Context) => Promise<T>): Promise<T>;
  /**
   * Applies a rule to every case of a trial, and shrinks the first failure. With no failure, any
   * `review` stands; else it passes if some case passed, and is discarded if none did.
   */
  forAll<Case, Seen>(
    trial: Trial<Case, Seen>,
    rule: (seen: Seen, given: Case) => Verdict,
  ): Promise<Verdict>;
  /**
   * A context for an edited copy of the program, in which `once` and `forAll` begin afresh. The
   * `shared` work is still done on the original, and `source` stays the original's.
   *
   * @example
   * ```ts
   * const copy = await context.program.edited(loop.once);
   * if (copy) return context.withProgram(copy).forAll(rounds, staysOnTheGrid);
   * ```
   */
  withProgram(
    program: Program,
    shared?: readonly ((context: Context) => Promise<unknown>)[],
  ): Context;
}

/** A family of runs. Each case is played once, however many checks look at it. */
export interface Trial<Case, Seen> {
  /** Lower-case letters and hyphens, unique in the exercise. Replay tokens hold it. */
  name: string;
  /** Makes the cases, which must be plain JSON data. */
  cases: Arbitrary<Case>;
  /** Cases that are always tried, first. */
  examples?: Case[];
  /** How many cases to generate after the examples. */
  runs: number;
  /** Plays one case, and reads the facts that rules need out of its transcript. */
  play(context: Context, given: Case): Promise<Seen>;
}

/** What every check says about itself. */
export interface CheckHeading {
  /** Public and permanent: rubrics and reports name it. */
  id: string;
  /** The requirement, in one sentence for the student. */
  rule: string;
  /** What it is worth, unless a rubric says otherwise. */
  points: number;
  /** A nudge that does not solve. */
  hint: string;
  /** Earlier checks without which this one cannot go on. */
  needs?: readonly string[];
  /** Set when a marker scores it. Its verdict is then `review`, which does not fail `check`. */
  manual?: boolean;
  /** Set when students must not see it before they are graded. */
  hidden?: boolean;
}

/** A check that runs the program. */
export interface BehaviourCheck extends CheckHeading {
  /** For a statistical rule: the most that its chance of failing a correct program can be. */
  falseAlarm?: number;
  /** Judges the program. */
  play(context: Context): Promise<Verdict>;
  /** Judges what the source alone can show, when the program does not build. */
  readUnbuilt?(context: SourceContext): Verdict;
}

/** A check that reads the source. It counts even when the program does not build. */
export interface SourceCheck extends CheckHeading {
  /** Judges the source. It should fail only on positive evidence. */
  read(context: SourceContext): Verdict;
}

/** One requirement of a handout. */
export type Check = BehaviourCheck | SourceCheck;

/** What every exercise says about itself. */
export interface ExerciseHeading {
  /** As commands name it. */
  id: string;
  /** As people name it. */
  title: string;
  /** One line for `funfair list`. */
  summary: string;
  /**
   * The folder with its handout (`README.md`), `starter`, reference (`src`) and `samples`; Java's
   * `starter` and `src` are under `java`. For a module of your own, the module's folder by default.
   */
  folder?: string;
  /** Its starter files, by language id. The grader reads them from `folder` when it loads it. */
  starters?: Readonly<Record<string, readonly SourceText[]>>;
}

/** One program to write, and how it is judged. */
export interface Exercise extends ExerciseHeading {
  /** The entry file's name, without its extension. */
  entry: string;
  /**
   * The other files that the handout asks for, without their extension. Such a file beside the entry
   * must build, and is read by source checks, even while the program does not use it yet.
   */
  otherFiles?: readonly string[];
  /** Source files that the instructor supplies, by language id. They replace a student's copies. */
  given?: Readonly<Record<string, readonly SourceText[]>>;
  /** Set for a class with no `main`, whose methods the checks call. */
  library?: boolean;
  /** The ids of the languages that it can be written in; all of them by default. */
  languages?: readonly string[];
  /** Given libraries that fail `builds` here. */
  forbiddenImports?: readonly string[];
  /** Set when a check runs the program with `watch`. */
  watches?: boolean;
  /** Rubric options, each with its allowed values. The first value is the default. */
  options?: Readonly<Record<string, readonly OptionValue[]>>;
  /** What `pack` writes: the source files alone (the default), or with their compiled classes. */
  handIn?: "sources" | "sources-and-classes";
  /**
   * In the order they are judged and shown. `builds` and `names` come first and are worth nothing;
   * list a check with the id `names` to replace that one.
   */
  checks: readonly Check[];
}

/** Exercises that are handed in and graded together. Check ids become `part/check`. */
export interface ExerciseSet extends ExerciseHeading {
  /** In order. */
  parts: readonly Exercise[];
}

/** What can be graded. */
export type Assignment = Exercise | ExerciseSet;
