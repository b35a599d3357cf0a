import { pager } from "./pager";

const FIRST_ROWS = 50;

/** How the table is searched and sorted. A `direction` of 1 is ascending, and -1 descending. */
interface View {
  search: string;
  column: number;
  direction: number;
}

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
  const all = [...body.rows].map((row) => ({
    row,
    text: folded(`${row.textContent} ${row.cells[0]?.dataset.also}`),
  }));
  const headings = [...table.querySelectorAll("thead th")];
  const page = pager(table.parentElement ?? table, FIRST_ROWS);
  let view: View = history.state ?? { search: "", column: 0, direction: 1 };
  let ordered = all;

  const show = (wanted: string): void => {
    const words = folded(wanted).split(/[\s,]+/);
    const found = ordered.filter(({ text }) => words.every((word) => text.includes(word)));
    const rows = found.map(({ row }) => row);
    page(rows);
    body.replaceChildren(...rows);
    output.value = `${rows.length} of ${all.length}`;
  };

  const sort = ({ column, direction }: View): void => {
    for (const heading of headings) heading.removeAttribute("aria-sort");
    headings[column]?.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    ordered = all
      .map((entry) => ({ ...entry, key: keyOf(entry.row, column) }))
      .sort((a, b) => direction * compare(a.key, b.key));
  };

  for (const [column, heading] of headings.entries()) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => {
      view = { ...view, column, direction: column === view.column ? -view.direction : 1 };
      sort(view);
      show(view.search);
    });
    heading.append(button);
  }
  input.addEventListener("input", () => {
    view = { ...view, search: input.value };
    show(view.search);
  });
  // Any click or key may lead to another page, from which Back returns to this view.
  for (const event of ["click", "input", "hashchange"]) {
    addEventListener(event, () => history.replaceState(view, ""));
  }
  // The search box is not printed, so paper must not be filtered by it.
  addEventListener("beforeprint", () => show(""));
  addEventListener("afterprint", () => show(view.search));
  input.value = view.search;
  search.hidden = false;
  sort(view);
  show(view.search);
}
