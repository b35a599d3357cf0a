import type { SourceText } from "@funfair/engine/source";
import { digest } from "../class/store/digest";
import { fingerprint, printsIn, readingOf } from "./reading";
import type { Vocabulary } from "./vocabulary";

/** A failed check, with what the grader said of it. */
export interface WrongAnswer {
  check: string;
  message: string;
}

/** One student's work, in this class or an earlier one. */
export interface Work {
  id: string;
  language: string | undefined;
  /** Two who have one of these in common are members of one group. */
  groups: readonly string[];
  wrongAnswers: readonly WrongAnswer[];
  /** Whether it is from an earlier term. Two such are not compared. */
  earlier?: boolean;
  /** Is called once, so that a class's source is never all in memory. */
  files(): readonly SourceText[];
}

/** All that is kept of a work while the class is compared. */
export interface Profile {
  work: Work;
  /** Its fingerprints, in order and each once, without those of what was given. */
  prints: Uint32Array;
  /** The files that hold something of the student's own. */
  files: { path: string; hash: string }[];
  /** The same for two works exactly when those files are identical. */
  whole: string;
}

/** The fingerprint of a wrong answer. */
export function answerPrint({ check, message }: WrongAnswer): number {
  return fingerprint("answer", `${check} ${message}`);
}

/** Reads a work. One that holds nothing but what was given has no profile. */
export async function profileOf(
  work: Work,
  given: ReadonlySet<number>,
  vocabulary: Vocabulary,
): Promise<Profile | undefined> {
  const prints = new Set(work.wrongAnswers.map(answerPrint));
  const words = new Set<string>();
  const files: Profile["files"] = [];
  for (const file of work.files()) {
    const reading = await readingOf(file, work.language);
    const found = printsIn(reading);
    if (found.every((print) => given.has(print))) continue;
    const hash = digest(file.text, 16);
    files.push({ path: file.path, hash });
    for (const print of [...found, fingerprint("file", hash)]) prints.add(print);
    for (const word of reading.wording.flatMap((each) => each.words)) words.add(word);
  }
  if (files.length === 0) return undefined;
  const own = [...prints, ...vocabulary.add(words)].filter((print) => !given.has(print));
  const whole = digest(files.map(({ hash }) => hash).sort(), 16);
  return { work, prints: Uint32Array.from(new Set(own)).sort(), files, whole };
}
