import type { Status } from "@funfair/engine/result";
import { type Html, html } from "../html";
import { percent } from "../wording";

/** A thin bar of amounts laid end to end. The text beside it must say the same in numbers. */
export function bar(amounts: Partial<Record<Status, number>>, whole: number): Html {
  let before = 0;
  const pieces = Object.entries(amounts).map(([status, amount]) => {
    const start = percent(before, whole);
    before += amount;
    return (
      amount > 0 &&
      html`<rect class="${status}" x="${start}%" width="${percent(amount, whole)}%" height="100%"/>`
    );
  });
  return html`<svg class="bar" aria-hidden="true">${pieces}</svg>`;
}

/** Says what each colour of a chart stands for. */
export function legend(meanings: Partial<Record<Status, string>>): Html {
  const keys = Object.entries(meanings).map(
    ([status, meaning]) => html`<li class="${status}">${meaning}</li>`,
  );
  return html`<ul class="legend">${keys}</ul>`;
}
