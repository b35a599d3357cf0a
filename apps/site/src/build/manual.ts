import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { escapeHtml, layout } from "./layout";
import { type Article, plainText, reading } from "./markdown";

/** The manual's list of pages. */
export const CONTENTS = "manual/index.html";

/**
 * The address of every page and picture under `docs`, by its path on disk. They come in the order
 * of the README's table, and then those that it does not name.
 */
export function manualAddresses(root: string): Map<string, string> {
  const docs = join(root, "docs");
  const readme = readFileSync(join(root, "README.md"), "utf8");
  const rank = (name: string): number => readme.lastIndexOf(`(docs/${name})`) + 1 || readme.length;
  const names = readdirSync(docs, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(docs, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  const addressOf = (name: string): string =>
    name === "students.md" ? "start/index.html" : `manual/${name.replace(/\.md$/, ".html")}`;
  return new Map(names.map((name) => [join(docs, name), addressOf(name)]));
}

/** The first sentence of an article. */
function opening({ html }: Article): string {
  const paragraph = plainText(/<p>[\s\S]*?<\/p>/.exec(html)?.[0] ?? "");
  return paragraph.replace(/(?<=\.) \p{Lu}.*/u, "").replace(/:$/, ".");
}

/** One page of the manual. */
export function manualPage(page: Article): string {
  const { address, title, id } = page;
  const up = "../".repeat(address.split("/").length - 1);
  const main = `<p class="facts"><a href="${up}${CONTENTS}">The manual</a></p>
<h1 id="${id}">${escapeHtml(title)}</h1>${reading(page)}`;
  return layout({ title: `${title} · Funfair`, description: opening(page), up, main });
}

/** The manual's list of pages, each with its first sentence. */
export function contentsPage(pages: readonly Article[]): string {
  const description = "How to do an exercise, grade a class and write an exercise of your own.";
  const cards = pages.map(
    (page) => `<li class="card">
<h3><a href="${posix.relative(posix.dirname(CONTENTS), page.address)}">${escapeHtml(page.title)}</a></h3>
<p>${escapeHtml(opening(page))}</p></li>`,
  );
  const main = `<h1>The manual</h1><p class="lead">${description}</p>
<h2>Pages</h2><ul class="cards">${cards.join("\n")}</ul>`;
  return layout({ title: "The manual · Funfair", description, up: "../", main });
}
