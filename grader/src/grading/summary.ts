import { join } from "node:path";
import { counted } from "@funfair/engine/counted";
import { rounded } from "@funfair/engine/rounded";
import { plain } from "@funfair/support/plain";
import type { Case, Concern } from "../class/concern";
import { nameOf } from "../class/results";
import { OUTPUTS } from "../class/store/outputs";
import { alike } from "../report/parts/pair-view";
import { averages } from "../report/statistics";
import { evidenceOf } from "../similarity/csv";
import type { Run } from "./grade-class";
import type { Merged } from "./merge";
import type { Outcome } from "./publish";

/** Longer lists are cut short, since the report holds the whole. */
const MOST_LINES = 40;
const MOST_PAIRS = 5;

/** A name must not be able to begin a line of its own. */
function indented(line: string): string {
  return `  ${line.replace(/\s+/g, " ")}`;
}

function caseLine({ student, text }: Case): string {
  if (!student) return text;
  const name = nameOf(student);
  return (name === student.id ? name : `${name} (${student.id})`) + text;
}

function concernLines({ heading, cases, nextStep }: Concern): string[] {
  const lines = cases.slice(0, MOST_LINES).map(caseLine);
  if (cases.length > MOST_LINES)
    lines.push(`and ${cases.length - MOST_LINES} more: see the report`);
  return ["", `${heading}:`, ...[...lines, `Next: ${nextStep}`].map(indented)];
}

function overview({ results, ran, held, fromEarlier, aside, settings }: Run): string[] {
  const { students, ungraded, exercise, system, maxScore, latePenalty } = results;
  const everyone = students.length + ungraded.filter(({ kind }) => kind !== "stray").length;
  const unchanged =
    students.length + ungraded.filter(({ kind }) => kind === "fault").length - (ran ?? 0);
  const marks = students.filter(({ id }) => !held.has(id)).map(({ mark }) => mark);
  const mean = rounded(averages(marks)?.mean ?? 0);
  const range = `lowest ${Math.min(...marks)}, highest ${Math.max(...marks)}`;
  const late = students.filter((student) => student.late).length;
  const policy = results.latePolicy ?? `${rounded(latePenalty * 100)}%`;
  const cost = latePenalty > 0 ? `, less ${policy}` : ", with no penalty";
  return [
    `${exercise}: ${students.length} of ${counted(everyone, "student")} graded${system && ` (${system})`}.`,
    aside !== undefined && `  The earlier marks are kept in ${aside}.`,
    ran !== undefined && unchanged > 0 && `  ${ran} run now, ${unchanged} unchanged.`,
    fromEarlier > 0 &&
      `  ${counted(fromEarlier, "student is", "students are")} kept from earlier downloads; --fresh starts over.`,
    marks.length > 0 &&
      `  ${counted(marks.length, "final mark")} out of ${maxScore}: mean ${mean}, ${range}.`,
    late > 0 && `  ${late} late${cost}.`,
    ...settings.map((line) => `  ${line}`),
  ].filter((line) => line !== false);
}

function gradebookNews({ gradebook }: Outcome, out: string): string[] {
  if (!gradebook) return [];
  const { book, filled } = gradebook;
  const { title, max } = book.column;
  const scale = max === undefined ? "not scaled, as the export gives no maximum" : `out of ${max}`;
  return [
    "",
    `Gradebook: ${join(out, OUTPUTS.gradebook)}`,
    `  ${counted(filled, "mark")} in "${title}", ${scale}. ${book.format.upload}`,
  ];
}

function returnNews({ returned: { parcels, upload }, held }: Outcome, out: string): string[] {
  if (parcels.length === 0) return [];
  const waiting = held.size > 0 ? `, and not yet for the ${held.size} waiting` : "";
  return [
    "",
    `Feedback: ${join(out, OUTPUTS.returned)}`,
    `  For ${counted(parcels.length, "student")}${waiting}. ${upload}`,
  ];
}

function similarityNews({ similarity: { pairs, authorOf } }: Run, out: string): string[] {
  if (!pairs[0]) return [];
  const identical = pairs.filter(({ identicalFiles }) => identicalFiles.length > 0);
  const named = (id: string): string =>
    caseLine({ student: { ...authorOf(id), late: false }, text: "" });
  const lines = identical
    .slice(0, MOST_PAIRS)
    .map((pair) => `${named(pair.a)} and ${named(pair.b)}. ${evidenceOf(pair)[0]}`);
  if (identical.length > MOST_PAIRS) lines.push("More pairs have identical files: see the list.");
  lines.push(`The closest pair is ${alike(pairs[0].similarity)} alike. This changes no mark.`);
  return ["", `Similarity: ${join(out, OUTPUTS.similarity)}`, ...lines.map(indented)];
}

/** What to upload, and how. */
export function uploadNews(outcome: Outcome, out: string): string[] {
  return [...gradebookNews(outcome, out), ...returnNews(outcome, out)];
}

/** What an instructor reads when the grading ends. */
export function summary(run: Run, out: string): string {
  const lines = [
    ...overview(run),
    ...run.concerns.flatMap(concernLines),
    ...similarityNews(run, out),
    ...uploadNews(run, out),
    "",
    `Report: ${join(out, OUTPUTS.report)}`,
  ];
  return plain(lines.join("\n"));
}

/** What an instructor reads when `count` other folders have been merged into `out`. */
export function mergeSummary(merged: Merged, out: string, count: number): string {
  const news = `${counted(merged.changes, "new entry", "new entries")} by markers`;
  const standing = summary({ ...merged, fromEarlier: 0 }, out);
  return `${plain(`Merged ${counted(count, "folder")} into ${out}, with ${news}.`)}\n${standing}`;
}
