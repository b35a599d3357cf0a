import { plain } from "@funfair/support/plain";
import { sheetText } from "../class/sheet/cells";
import type { Similarity } from "./of-class";
import type { Pair } from "./score";

const VERSION = 1;

const HEADINGS = [
  ...["student_a", "student_b", "similarity", "name_a", "name_b"],
  ...["code", "wording", "earlier_term", "evidence", "version"],
];

/** What stands out about a pair beside its scores, a sentence each. */
export function evidenceOf({ identical, identicalFiles, typos, wrongAnswers }: Pair): string[] {
  const sentence = (start: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${start}: ${items.join(", ")}.`] : [];
  return [
    ...sentence(identical ? "Identical files" : "Some files are identical", identicalFiles),
    ...sentence("The same unusual spelling", typos),
    ...sentence("The same wrong answers", wrongAnswers),
  ];
}

/** `similarity.csv`: a row for each pair, most alike first. */
export function similarityText({ pairs, authorOf }: Similarity): string {
  const rows = pairs.map((pair) => {
    const [a, b] = [authorOf(pair.a), authorOf(pair.b)];
    const cells = [
      ...[a.id, b.id, pair.similarity.toFixed(2), a.name, b.name],
      ...[pair.code.toFixed(2), pair.wording.toFixed(2), b.term ?? "", evidenceOf(pair).join(" ")],
    ];
    return [...cells.map((cell) => plain(cell)), VERSION];
  });
  return sheetText([HEADINGS, ...rows]);
}
