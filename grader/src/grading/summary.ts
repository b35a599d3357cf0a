import { existsSync } from "node:fs";
import { join } from "node:path";
import { counted } from "@funfair/engine/counted";
import { rounded } from "@funfair/engine/rounded";
import { plain } from "@funfair/support/plain";
import type { ClassResults, Ungraded } from "../class/results";
import { OUTPUTS } from "../class/store/marks-folder";
import { averages } from "../report/statistics";
import type { Outcome } from "./publish";

/** Longer lists are cut short where a file holds the whole. */
const MOST_LINES = 20;

function who({ id, name }: { id: string; name: string }): string {
  return id === "" || id === name ? name : `${name} (${id})`;
}

function section(heading: string, lines: string[], wholeIn?: string): string[] {
  if (lines.length === 0) return [];
  const cut = wholeIn !== undefined && lines.length > MOST_LINES;
  const rest = `and ${lines.length - MOST_LINES} more: see ${wholeIn}`;
  const shown = cut ? [...lines.slice(0, MOST_LINES), rest] : lines;
  // A name must not be able to begin a line of its own.
  return ["", heading, ...shown.map((line) => `  ${line.replace(/\s+/g, " ")}`)];
}

function overview({ results, ran, held }: Outcome): string[] {
  const { students, ungraded, exercise, system, maxScore, sandbox, latePenalty } = results;
  const everyone = students.length + ungraded.filter(({ kind }) => kind !== "stray").length;
  const unchanged = students.length + ungraded.filter(({ kind }) => kind === "fault").length - ran;
  const marks = students.filter(({ id }) => !held.has(id)).map(({ mark }) => mark);
  const mean = rounded(averages(marks)?.mean ?? 0);
  const range = `lowest ${Math.min(...marks)}, highest ${Math.max(...marks)}`;
  const late = students.filter((student) => student.late).length;
  const cost = latePenalty > 0 ? `, less ${rounded(latePenalty * 100)}%` : ", with no penalty";
  return [
    `${exercise}: ${students.length} of ${counted(everyone, "student")} graded (${system}).`,
    unchanged > 0 && `  ${ran} run now, ${unchanged} unchanged.`,
    marks.length > 0 &&
      `  ${counted(marks.length, "final mark")} out of ${maxScore}: mean ${mean}, ${range}.`,
    late > 0 && `  ${late} late${cost}.`,
    late === 0 &&
      latePenalty > 0 &&
      "  No one is marked late. Blackboard, Brightspace and Gradescope need --due for that.",
    sandbox !== "bubblewrap" &&
      "  Student code ran without bubblewrap, behind the portable guard alone.",
  ].filter((line) => line !== false);
}

function notGraded({ ungraded }: ClassResults, out: string): string[] {
  const of = (kind: Ungraded["kind"]): string[] =>
    ungraded.filter((each) => each.kind === kind).map((each) => `${who(each)}: ${each.reason}`);
  const whole = join(out, OUTPUTS.results);
  return [
    ...section("Not graded, and given no mark:", of("upload"), whole),
    ...section(
      "Not graded, through no fault of theirs; the next run tries again:",
      of("fault"),
      whole,
    ),
    ...section("In the download, but no student's:", of("stray"), whole),
  ];
}

function reviews({ results, held, notUsed }: Outcome, out: string): string[] {
  const path = join(out, OUTPUTS.review);
  const waiting = results.students.filter(({ id }) => held.has(id));
  return [
    ...section(
      `Waiting for a marker. Fill in the scores in ${path}, then run this command again:`,
      waiting.map((student) => `${who(student)} ${held.get(student.id)}`),
      path,
    ),
    ...section(
      `Kept in ${path}, but not used:`,
      notUsed.map(({ student, check, status }) => `${student}, ${check}: ${status}`),
      path,
    ),
  ];
}

function gradebookNews({ gradebook, held }: Outcome, out: string): string[] {
  const path = join(out, OUTPUTS.gradebook);
  if (!gradebook) {
    return existsSync(path) ? ["", `${path} is from an earlier run: --gradebook updates it.`] : [];
  }
  const { book, filled, leftOut, replaced, absent, groups, drafts } = gradebook;
  const { title, max } = book.column;
  const scale = max === undefined ? "not scaled, as the export gives no maximum" : `out of ${max}`;
  const others = leftOut.filter(({ student, reason }) => reason !== held.get(student.id));
  const forReview = leftOut.length - others.length;
  return [
    ...section(
      others.length > 0
        ? `Left out of the gradebook (${join(out, OUTPUTS.grades)} has the marks, to enter by hand):`
        : "Left out of the gradebook:",
      others
        .map(({ student, reason }) => `${who(student)} ${reason}`)
        .concat(forReview > 0 ? `${counted(forReview, "student")} waiting for a marker` : [])
        .concat(absent.length > 0 ? `no submission matched: ${absent.join("; ")}` : []),
    ),
    ...section(
      "Named like groups. Canvas's download names one member, so enter the others' marks by hand:",
      groups.map(({ student, member }) => `${who(student)}: only ${member} is filled in`),
    ),
    ...section("Filled in, though the work is a draft that was never submitted:", drafts.map(who)),
    ...section(
      "Uploading will replace these grades:",
      replaced.map(({ student, old, now }) => `${who(student)}: ${old} becomes ${now}`),
    ),
    "",
    `Gradebook: ${path}`,
    `  ${counted(filled, "mark")} in "${title}", ${scale}. ${book.format.upload}`,
  ];
}

/** What an instructor reads when the grading ends. */
export function summary(outcome: Outcome, out: string): string {
  const lines = [
    ...overview(outcome),
    ...notGraded(outcome.results, out),
    ...reviews(outcome, out),
    ...gradebookNews(outcome, out),
    "",
    `Report: ${join(out, OUTPUTS.report)}`,
  ];
  return plain(lines.join("\n"));
}
