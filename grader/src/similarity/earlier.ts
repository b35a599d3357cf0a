import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { type DownloadOptions, readDownload } from "../class/download/read";
import { factsOfDownload } from "../class/record-download";
import type { Copies } from "../class/store/copies";
import type { Attempt } from "../class/store/facts";
import { latestAttempt } from "../class/store/latest-attempt";
import { RECORD } from "../class/store/outputs";
import { readJson } from "../class/store/read-json";
import { MarksRecord } from "../class/store/record";
import { languageOf } from "./given";

/** One student's work from an earlier term. `copy` is the key of its source in this record. */
export interface EarlierWork {
  id: string;
  name: string;
  language?: string;
  copy: string;
}

/** The list that the record keeps of an earlier term's work. */
interface Term {
  version: 1;
  works: EarlierWork[];
}

async function attemptsInMarks(path: string, exercise: string, copies: Copies): Promise<Attempt[]> {
  const state = readJson<{ exercise: string }>(join(path, RECORD, "state.json"));
  const instead = "Give --earlier that term's download instead.";
  if (!existsSync(join(path, RECORD, "journal"))) {
    throw new UserError(`${path} holds marks, but no copies of the students' work.`, instead);
  }
  if (state?.exercise !== exercise) {
    throw new UserError(
      `${path} holds the marks for ${state?.exercise}, not ${exercise}.`,
      instead,
    );
  }
  const record = new MarksRecord(join(path, RECORD));
  const attempts = [...record.students.values()].map((own) => latestAttempt(own.attempts).attempt);
  for (const { work } of attempts) {
    const submission = work && record.copies.submission(work.copy);
    if (submission) await copies.keepSubmission(submission);
  }
  return attempts;
}

async function attemptsInDownload(
  path: string,
  clues: DownloadOptions,
  copies: Copies,
): Promise<Attempt[]> {
  const download = await readDownload(path, clues);
  const [, ...attempts] = await factsOfDownload(download, path, copies).finally(download.close);
  return attempts;
}

/** Copies an earlier term's work, from a download or a marks folder, and resolves to its list's key. */
export async function keepEarlierTerm(
  path: string,
  exercise: string,
  clues: DownloadOptions,
  copies: Copies,
): Promise<string> {
  const attempts = existsSync(join(path, RECORD))
    ? await attemptsInMarks(path, exercise, copies)
    : await attemptsInDownload(path, clues, copies);
  const works = attempts.flatMap(({ handIn: { id, name }, work }): EarlierWork[] => {
    const submission = work && copies.submission(work.copy);
    if (!work || !submission?.files[0]) return [];
    // The copies in a migrated folder do not say their language.
    const language = submission.language ?? languageOf(submission.files[0])?.id;
    return [{ id, name, language, copy: work.copy }];
  });
  if (works.length === 0) {
    throw new UserError(
      `${path} holds no programs to compare with.`,
      "Give --earlier an earlier term's download, or its marks folder.",
    );
  }
  return copies.keep(Buffer.from(JSON.stringify({ version: 1, works } satisfies Term)));
}

/** The works of the earlier terms. Each id starts with its term's name, as `2025/4101` does. */
export function earlierWorks(
  terms: readonly { file: string; copy: string }[],
  out: string,
  copies: Copies,
): (EarlierWork & { term: string })[] {
  const names = terms.map(({ file }) => basename(resolve(out, file)).replace(/\.zip$/i, ""));
  return terms.flatMap(({ copy }, at) => {
    const name = names[at] ?? "";
    const term = names.indexOf(name) === at ? name : `${name}-${at + 1}`;
    const { works = [] } = readJson<Term>(copies.pathOf(copy)) ?? {};
    return works.map((work) => ({ ...work, term, id: `${term}/${work.id}` }));
  });
}
