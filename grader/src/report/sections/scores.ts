import { counted } from "@funfair/engine/counted";
import { type ClassResults, isFinal, type StudentResult } from "../../class/results";
import { type Html, html } from "../html";
import { section } from "../page";
import { legend } from "../parts/bar";
import { averages } from "../statistics";
import { percent, points } from "../wording";

/** Ten tenths of the maximum, and full marks on their own. */
const BANDS = 11;

/** The tallest column leaves this share of the chart's height for its number. */
const HEADROOM = 1.15;

function column(band: number, students: readonly StudentResult[], tallest: number): Html {
  const waiting = students.filter((student) => !isFinal(student)).length;
  const top = (count: number): number => 100 - percent(count, tallest * HEADROOM);
  const block = (status: string, count: number): Html =>
    html`<rect class="${status}" y="${top(count)}%" width="100%" height="100%"/>`;
  const range = band === BANDS - 1 ? "Full marks" : `${band * 10}% to under ${band * 10 + 10}%`;
  const spoken = `${range}: ${counted(students.length, "student")}${waiting > 0 ? `, ${waiting} not final` : ""}`;
  const count = html`<text x="50%" y="${top(students.length)}%" dy="-6">${students.length}</text>`;
  return html`<li><svg role="img"><title>${spoken}</title>
    ${waiting > 0 && block("review", students.length)}${block("pass", students.length - waiting)}
    ${students.length > 0 && count}</svg><span aria-hidden="true">${band * 10}</span></li>`;
}

function histogram({ students, maxScore }: ClassResults): Html {
  const bands = Array.from({ length: BANDS }, (_, band) =>
    students.filter(({ mark }) => Math.floor(percent(mark, maxScore) / 10) === band),
  );
  const tallest = Math.max(...bands.map(({ length }) => length));
  const key = !students.every(isFinal) && legend({ pass: "Final", review: "Awaiting review" });
  return html`<figure class="histogram">
    <ol>${bands.map((band, at) => column(at, band, tallest))}</ol>
    <figcaption><span>Students by mark, as a percentage of ${counted(maxScore, "point")}</span>
    ${key}</figcaption></figure>`;
}

/** The class's averages, over the marks that are final, and the distribution of all marks. */
export function scoresSection(results: ClassResults): Html {
  const marks = results.students.filter(isFinal).map(({ mark }) => mark);
  const { mean, median } = averages(marks) ?? {};
  const outOf = (value: number | undefined, whole: number): Html =>
    value === undefined ? html`<b>–</b>` : html`<b>${points(value)}</b> / ${points(whole)}`;
  const figures = {
    "Final marks": outOf(marks.length, results.students.length),
    Median: outOf(median, results.maxScore),
    Mean: outOf(mean, results.maxScore),
    "Full marks": outOf(marks.filter((mark) => mark >= results.maxScore).length, marks.length),
  };
  const tiles = Object.entries(figures).map(
    ([name, value]) => html`<div><dt>${name}</dt><dd class="figure">${value}</dd></div>`,
  );
  const body = html`<div class="card scores"><dl>${tiles}</dl>${histogram(results)}</div>`;
  return section("scores", "Scores", body);
}
