import { nameOf, type Person } from "../../class/results";
import type { Replaceable } from "../../class/store/changes";
import { type Content, type Html, html } from "../../report/html";
import type { GradedPaper } from "../paper";
import { linkTo } from "../place";

const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** A field's value, encoded so that the form sends it back whole whatever characters it holds. */
export function exactValue(value: string): Html {
  return html`value="${encodeURIComponent(value)}" data-encoded`;
}

/** Fields that a form sends unseen. A list sends one for each of its values. */
export function hidden(fields: Record<string, string | readonly string[]>): Html {
  const inputs = Object.entries(fields).map(([name, values]) =>
    [values].flat().map((value) => html`<input type="hidden" name="${name}" ${exactValue(value)}>`),
  );
  return html`${inputs}`;
}

/** The fields by which a form names its action, and the work that the marker sees. */
export function about(action: string, { judged }: GradedPaper): Html {
  return hidden({ do: action, student: judged.id, source: judged.source });
}

/** A button that does one thing to something that a student has. */
export function smallAction(action: string, paper: GradedPaper, id: string, label: Content): Html {
  return html`<form class="inline">${about(action, paper)}${hidden({ seen: id })}
    <button class="plain">${label}</button></form>`;
}

/** Who made a change, and when. */
export function signature({ by, at }: Pick<Replaceable, "by" | "at">): Html {
  if (!by || !at) return html`<small>from review.csv</small>`;
  return html`<small><bdi>${by}</bdi>, ${TIME.format(new Date(at))}</small>`;
}

/** A person's name, as a link to their paper. */
export function personLink(person: Person): Html {
  const link = linkTo({ view: "class", student: person.id });
  return html`<a href="${link}"><bdi>${nameOf(person)}</bdi></a>`;
}

/** A key, as the page shows it beside what it does. */
export function key(name: string): Html {
  return html`<kbd class="key">${name}</kbd>`;
}
