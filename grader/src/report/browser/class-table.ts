import { pager } from "./pager";

const FIRST_ROWS = 50;

const collator = new Intl.Collator(undefined, { numeric: true });

/** So that `jose` finds `José`. */
function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function keyOf(row: HTMLTableRowElement, column: number): string | number {
  const cell = row.cells[column];
  const { number, key } = cell?.dataset ?? {};
  return number === undefined ? (key ?? cell?.textContent ?? "") : Number(number);
}

function compare(a: string | number, b: string | number): number {
  return typeof a === "number" ? a - Number(b) : collator.compare(a, String(b));
}

/** Makes the class table sortable by its headings and searchable from its box. */
export function enliven(table: HTMLTableElement, search: HTMLElement): void {
  const [body] = table.tBodies;
  const [input, output] = [search.querySelector("input"), search.querySelector("output")];
  if (!body || !input || !output) return;
  const all = [...body.rows].map((row) => ({ row, text: folded(row.textContent) }));
  const headings = [...table.querySelectorAll("thead th")];
  const page = pager(table.parentElement ?? table, FIRST_ROWS);
  let ordered = all;

  const refresh = (): void => {
    const words = folded(input.value).split(/[\s,]+/);
    const found = ordered.filter(({ text }) => words.every((word) => text.includes(word)));
    const rows = found.map(({ row }) => row);
    page(rows);
    body.replaceChildren(...rows);
    output.value = `${rows.length} of ${all.length}`;
  };

  const sortBy = (heading: Element, column: number): void => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    ordered = all
      .map((entry) => ({ ...entry, key: keyOf(entry.row, column) }))
      .sort((a, b) => direction * compare(a.key, b.key));
    refresh();
  };

  for (const [column, heading] of headings.entries()) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(heading, column));
    heading.append(button);
  }
  headings[0]?.setAttribute("aria-sort", "ascending");
  input.addEventListener("input", refresh);
  search.hidden = false;
  refresh();
}
