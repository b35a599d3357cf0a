import { join } from "node:path";
import { type Attraction, checkout } from "../../../shared/catalogue";
import { exercisePage } from "./exercise-page";
import { homePage, TAGLINE } from "./home-page";
import { escapeHtml, layout } from "./layout";
import { article, reading } from "./markdown";

/** Every page of the site but the reference, by its path. */
export function pages(all: readonly Attraction[]): Map<string, string> {
  const guide = join(checkout, "docs", "students.md");
  const handout = ({ folder }: Attraction): string => join(folder, "README.md");
  const addresses = new Map([
    [guide, "start/index.html"],
    ...all.map((each): [string, string] => [handout(each), `${each.id}/index.html`]),
  ]);
  const start = article(guide, addresses);
  const main = `<h1>${escapeHtml(start.title)}</h1>${reading(start)}`;
  return new Map([
    ["index.html", homePage(all)],
    [
      "start/index.html",
      layout({ title: "Get started · Funfair", description: TAGLINE, up: "../", main }),
    ],
    ...all.map((each): [string, string] => [
      `${each.id}/index.html`,
      exercisePage(each, article(handout(each), addresses)),
    ]),
  ]);
}
