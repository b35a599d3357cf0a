import type { Result } from "@funfair/engine/result";
import { type Content, html } from "../html";
import { section } from "../page";
import { evidence } from "./evidence";

/** The section that lists a result's type errors, if it has any, or says that none were looked for. */
export function typeErrorSection({ typeErrors = [], typesUnchecked }: Result): Content {
  if (typesUnchecked)
    return section("types", "Type errors", html`<p class="aside">${typesUnchecked}</p>`);
  const cards = typeErrors.map(
    (fault) => html`<article class="check review">${evidence(fault)}
      ${fault.hint !== "" && html`<p class="aside"><b>Hint:</b> ${fault.hint}</p>`}</article>`,
  );
  return (
    cards.length > 0 && section("types", "Type errors", html`<div class="card rows">${cards}</div>`)
  );
}
