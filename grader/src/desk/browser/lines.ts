import { all, one } from "./dom";

const LINES = ".source .listing > :is(span, mark)";

/** Makes a line of the source the chosen one, or with none lets go of it. */
export function chooseLine(line: HTMLElement | undefined): void {
  one(".source .chosen")?.classList.remove("chosen");
  line?.classList.add("chosen");
}

/** The line that an element is part of. */
export function lineOf(element: Element): HTMLElement | null {
  return element.closest<HTMLElement>(LINES);
}

/** Moves the chosen line. The first move chooses the line that the check points at, or the top one. */
export function moveLine(by: number): void {
  const lines = all(LINES).filter((line) => line.closest("details[open]"));
  const at = lines.findIndex((line) => line.classList.contains("chosen"));
  const first = one(".source mark") ?? lines[0];
  const line = at < 0 ? first : lines[Math.min(Math.max(at + by, 0), lines.length - 1)];
  chooseLine(line);
  line?.scrollIntoView({ block: "nearest" });
}

/** The chosen line's number and its file's place in the list, as a form sends them. */
export function chosenPlace(): { file: string; line: string } {
  const chosen = one(".source .chosen");
  const listing = chosen?.parentElement;
  if (!chosen || !listing) return { file: "0", line: "" };
  const file = all(".source .listing").indexOf(listing);
  return { file: String(file), line: String(all(LINES, listing).indexOf(chosen) + 1) };
}

/** Notes how the source is scrolled. The result puts the next page's so, if it is the same source. */
export function keepSourceView(): () => void {
  const source = one(".source")?.dataset.source;
  const top = one(".scroller")?.scrollTop ?? 0;
  const pointedAt = (): number => all(LINES).findIndex((line) => line.matches("mark"));
  const [marked, chosen] = [pointedAt(), all(LINES).findIndex((line) => line.matches(".chosen"))];
  return () => {
    const isSame = one(".source")?.dataset.source === source;
    if (isSame) one(".scroller")?.scrollTo({ top });
    if (isSame) chooseLine(all(LINES)[chosen]);
    if (!isSame || pointedAt() !== marked) showMarkedLine();
  };
}

/** Scrolls to the line that the check points at. */
export function showMarkedLine(): void {
  one(".source mark")?.scrollIntoView({ block: "center", inline: "start" });
}
