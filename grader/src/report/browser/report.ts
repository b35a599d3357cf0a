import { enliven } from "./class-table";
import { pager } from "./pager";

const table = document.querySelector("table");
const search = document.querySelector<HTMLElement>(".search");
if (table && search) enliven(table, search);

for (const list of document.querySelectorAll<HTMLElement>("[data-paged]")) {
  pager(list, Number(list.dataset.paged))([...list.querySelectorAll<HTMLElement>(":scope > *")]);
}

// Paper cannot be clicked, so each check's typical failure is opened for printing.
let openedForPrint: HTMLDetailsElement[] = [];
addEventListener("beforeprint", () => {
  openedForPrint = [
    ...document.querySelectorAll<HTMLDetailsElement>("#checks details:not([open])"),
  ];
  for (const details of openedForPrint) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of openedForPrint) details.open = false;
});
