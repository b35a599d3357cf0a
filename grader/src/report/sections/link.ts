import { nameOf, type Person } from "../../class/results";
import { type Html, html } from "../html";

/** A person's name, as a link to their feedback page. */
export type LinkTo = (person: Person) => Html;

/** Makes links from the pages' file names, by id. */
export function linker(pages: ReadonlyMap<string, string>): LinkTo {
  return (person) =>
    html`<a href="feedback/${pages.get(person.id)}"><bdi>${nameOf(person)}</bdi></a>`;
}
