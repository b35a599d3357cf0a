import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Case, Concern } from "../class/concern";
import { type ClassResults, nameOf, type Person, type StudentResult } from "../class/results";
import { writeAtomically } from "../class/store/atomic";
import { FEEDBACK, OUTPUTS } from "../class/store/outputs";
import { ownPages, writePage } from "../class/store/own-pages";
import type { Similarity } from "../similarity/of-class";
import { feedbackNames } from "./feedback-names";
import { feedbackPage, ungradedPage } from "./feedback-page";
import type { Html } from "./html";
import { loadFrame } from "./page";
import type { ListedFile } from "./parts/listing";
import { reportPage } from "./report-page";
import { linker } from "./sections/link";
import { ReviewQueue } from "./sections/review-queue";
import { similarWorkSection } from "./sections/similar-work";

/** What the pages show beyond `results.json`. */
export interface ReportExtras {
  /** The assignment's title. */
  title: string;
  /** The settings that apply, a line each. */
  settings: readonly string[];
  concerns: readonly Concern[];
  similarity?: Similarity;
  /** Called once a student, one at a time. */
  sourceOf(student: StudentResult): Promise<readonly ListedFile[]>;
}

/**
 * Writes `report.html` and `feedback/` into a folder. Resolves to the concerns that the report
 * shows: those given, and one if someone's own file stood where a page belongs.
 */
export async function writeReports(
  outDir: string,
  results: ClassResults,
  extras: ReportExtras,
): Promise<Concern[]> {
  const { title, settings, sourceOf } = extras;
  const folder = join(outDir, FEEDBACK);
  const ungraded = results.ungraded.filter(({ kind }) => kind !== "stray");
  const pages = feedbackNames([...results.students, ...ungraded]);
  const linkTo = linker(pages);
  const queue = new ReviewQueue(results, linkTo);
  await mkdir(folder, { recursive: true });
  for (const name of ownPages(folder, { except: new Set(pages.values()) }))
    await rm(join(folder, name));

  const feedbackFrame = await loadFrame("feedback.css");
  const renamed: Case[] = [];
  const write = async (student: Person, body: Html): Promise<void> => {
    const page = feedbackFrame(`${title}: ${nameOf(student)}`, body);
    const keptAs = await writePage(folder, String(pages.get(student.id)), page);
    if (keptAs) renamed.push({ student, text: `: your file is now ${join(folder, keptAs)}` });
  };
  for (const entry of ungraded) await write(entry, ungradedPage(title, entry));
  for (const student of results.students) {
    const files = await sourceOf(student);
    queue.add(student, files);
    await write(student, feedbackPage(title, student, files));
  }

  const concerns = [...extras.concerns];
  if (renamed.length > 0) {
    const nextStep =
      "Put what you wrote into a comment at the desk or in review.csv, where it lasts.";
    concerns.push({ heading: "Pages that were edited by hand", cases: renamed, nextStep });
  }
  const reportFrame = await loadFrame("report.css", "report.js");
  const similar = extras.similarity && (await similarWorkSection(extras.similarity));
  const body = reportPage(results, { title, settings, concerns, queue, linkTo, similar });
  await writeAtomically(join(outDir, OUTPUTS.report), reportFrame(`${title}: class report`, body));
  return concerns;
}
