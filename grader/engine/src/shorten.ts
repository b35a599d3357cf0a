import type { DialogueLine } from "./result";

/** A quotation or a number: what a message and the line that it is about have in common. */
const DETAIL = /(?<=")[^"\n]+(?="(?!\w))|\d+(?:\.\d+)?/g;
const MOST_CITED = 3;

/** The places of the lines that a message seems to cite. A detail counts for more if it is rare. */
function citedBy(message: string, lines: readonly DialogueLine[]): number[] {
  const scores = lines.map(() => 0);
  const numbers = lines.map(({ text }): string[] => text.match(/\d+(?:\.\d+)?/g) ?? []);
  const quotations = message.match(DETAIL) ?? [];
  for (const detail of new Set([...quotations, ...(message.match(/\d+(?:\.\d+)?/g) ?? [])])) {
    const isNumber = /^[\d.]+$/.test(detail);
    const holders = [...lines.keys()].filter((at) =>
      isNumber ? numbers[at]?.includes(detail) : lines[at]?.text.includes(detail.replace(/…$/, "")),
    );
    for (const at of holders) scores[at] = (scores[at] ?? 0) + (isNumber ? 1 : 2) / holders.length;
  }
  return [...lines.keys()]
    .filter((at) => (scores[at] ?? 0) > 0.1)
    .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0))
    .slice(0, MOST_CITED);
}

function withNotes(lines: readonly DialogueLine[], kept: ReadonlySet<number>): DialogueLine[] {
  const places = [...kept].sort((a, b) => a - b);
  return places.flatMap((at, index) => {
    const after = (places[index - 1] ?? -1) + 1;
    const note: DialogueLine = { kind: "note", text: `${at - after} lines left out` };
    return at - after > 1 ? [note, ...lines.slice(at, at + 1)] : lines.slice(after, at + 1);
  });
}

/**
 * At most `longest` lines of a dialogue. It keeps the start, the lines that the verdict's message
 * cites, the last input with the answer to it, and as much of the end as then fits.
 */
export function shortened(lines: DialogueLine[], longest: number, message: string): DialogueLine[] {
  if (lines.length <= longest) return lines;
  const places = [...lines.keys()];
  const around = (at: number, after: number): number[] =>
    at < 0 ? [] : places.slice(Math.max(0, at - 1), at + after + 1);
  const lastInput = lines.findLastIndex(({ kind }) => kind === "input");
  const mostWantedFirst = [
    lines.length - 1,
    ...citedBy(message, lines).flatMap((at) => around(at, 1)),
    ...around(lastInput, 3),
    ...places.slice(0, Math.floor(longest / 5)),
    ...places.slice(-longest).reverse(),
  ];
  const kept = new Set<number>();
  for (const at of mostWantedFirst) {
    if (withNotes(lines, new Set(kept).add(at)).length > longest) break;
    kept.add(at);
  }
  return withNotes(lines, kept);
}
