import { enliven } from "./class-table";
import { pager } from "./pager";
import { followPassages } from "./pair";

const table = document.querySelector("table");
const search = document.querySelector<HTMLElement>(".search");
if (table && search) enliven(table, search);

for (const list of document.querySelectorAll<HTMLElement>("[data-paged]")) {
  pager(list, Number(list.dataset.paged))([...list.querySelectorAll<HTMLElement>(":scope > *")]);
}

followPassages();

document.body.classList.add("live");

/** Scrolls each source file within its own box to the first line that a check points at. */
function showMarkedLines(entry: Element): void {
  for (const listing of entry.querySelectorAll(".listing")) {
    const line = listing.querySelector("mark")?.getBoundingClientRect();
    if (line) listing.scrollTop += line.top - listing.getBoundingClientRect().top - 5 * line.height;
  }
}

for (const entry of document.querySelectorAll("#review .rows > details")) {
  entry.addEventListener("toggle", () => showMarkedLines(entry));
}

// Paper cannot be clicked, so every failure, review and source file is opened for printing. Pairs
// of similar work are long, so only those that the reader opened are printed.
let openedForPrint: HTMLDetailsElement[] = [];
addEventListener("beforeprint", () => {
  const closed = "details:not([open], #similarity *)";
  openedForPrint = [...document.querySelectorAll<HTMLDetailsElement>(closed)];
  for (const details of openedForPrint) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of openedForPrint) details.open = false;
});
