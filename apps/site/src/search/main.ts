import { ENTRIES } from "./entry";
import { type Found, finder } from "./finder";

const field = document.querySelector("main input") as HTMLInputElement;
const status = document.querySelector("main [role=status]") as HTMLElement;
const list = document.querySelector(".results") as HTMLElement;

function element(tag: string, facts: object, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), facts);
  made.append(...children);
  return made;
}

function row({ url, title, within, extract, words }: Found): HTMLElement {
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const pieces = extract
    .split(new RegExp(`\\b(${longestFirst.join("|")})`, "i"))
    .map((piece, index) => (index % 2 === 1 ? element("mark", {}, piece) : piece));
  return element(
    "li",
    {},
    element("a", { href: `../${url}` }, title),
    element("p", { className: "facts" }, within),
    element("p", {}, ...pieces),
  );
}

function show(find: (query: string) => Found[]): void {
  const query = field.value.trim();
  const found = find(query);
  list.replaceChildren(...found.map(row));
  if (query === "") status.textContent = "";
  else if (found.length === 0) status.textContent = `Nothing matches “${query}”. Try another word.`;
  else status.textContent = `The best matches for “${query}”:`;
  // The address holds the query, so that Back returns to these results.
  history.replaceState(null, "", `?${new URLSearchParams({ q: query })}`);
}

field.value = new URLSearchParams(location.search).get("q") ?? "";
try {
  const find = finder(await (await fetch(`../${ENTRIES}`)).json());
  field.addEventListener("input", () => show(find));
  show(find);
} catch {
  status.textContent = "The search could not load its index. Check your connection, and reload.";
}
