import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ClassResults, Person, StudentResult } from "../class/results";
import { writeAtomically } from "../class/store/atomic";
import { feedbackNames } from "./feedback-names";
import { feedbackPage, ungradedPage } from "./feedback-page";
import type { Html } from "./html";
import { loadFrame, SIGNATURE } from "./page";
import type { ListedFile } from "./parts/listing";
import { reportPage } from "./report-page";
import { linker } from "./sections/link";
import { ReviewQueue } from "./sections/review-queue";

/** What the pages show beyond `results.json`. */
export interface ReportExtras {
  /** The assignment's title. */
  title: string;
  /** Called once a student, one at a time. */
  sourceOf(student: StudentResult): Promise<readonly ListedFile[]>;
}

/** Removes our pages that belong to no one now. Any other file there is the instructor's. */
async function removeStalePages(folder: string, current: ReadonlySet<string>): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.endsWith(".html") || current.has(entry.name)) continue;
    const path = join(folder, entry.name);
    if ((await readFile(path)).includes(SIGNATURE)) await rm(path);
  }
}

/** Writes `report.html` and `feedback/` into a folder, and resolves to the report's path. */
export async function writeReports(
  outDir: string,
  results: ClassResults,
  { title, sourceOf }: ReportExtras,
): Promise<{ report: string }> {
  const folder = join(outDir, "feedback");
  const ungraded = results.ungraded.filter(({ kind }) => kind !== "stray");
  const pages = feedbackNames([...results.students, ...ungraded]);
  const linkTo = linker(pages);
  const queue = new ReviewQueue(results, linkTo);
  await mkdir(folder, { recursive: true });
  await removeStalePages(folder, new Set(pages.values()));

  const feedbackFrame = await loadFrame("feedback.css");
  const writePage = ({ id, name }: Person, body: Html): Promise<void> =>
    writeFile(join(folder, String(pages.get(id))), feedbackFrame(`${title}: ${name}`, body));
  for (const entry of ungraded) await writePage(entry, ungradedPage(title, entry));
  for (const student of results.students) {
    const files = await sourceOf(student);
    queue.add(student, files);
    await writePage(student, feedbackPage(title, student, files));
  }

  const reportFrame = await loadFrame("report.css", "report.js");
  const report = join(outDir, "report.html");
  const page = reportFrame(`${title}: class report`, reportPage(results, { title, queue, linkTo }));
  await writeAtomically(report, page);
  return { report };
}
