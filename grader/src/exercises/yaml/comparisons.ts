/** Finds a reference's comparisons in its tokens, and makes the copies that show or tilt them. */
import { type Comparisons, SIDES_MARK } from "@funfair/checks/declared";
import type { Edit, Program, SourceText } from "@funfair/engine";
import type { Language } from "@funfair/engine/language";
import type { Offsets } from "@funfair/engine/syntax";
import { closerOf, operandsAround, type Word, wordsOf } from "../../submission/words";

/** One comparison in the source. A call of `ceil` has its argument on both sides. */
interface Site {
  file: string;
  kind: Comparisons["kinds"][number];
  left: string;
  right: string;
  /** Where the right side is. */
  range: Offsets;
}

const OPERATOR = /^([<>]=?|[=!]==?)$/;

/** A side is worked out twice, so it must change nothing. It must also be whole, and may be a number. */
const UNFIT =
  /\+\+|--|["'`=<>&|^]|^\s*$|^[*/%+.]|[-+*/%,.]$|\b(null|undefined|None|[Tt]rue|[Ff]alse|await)\b|\b(next|read|input|get[A-Z]\w*Input|ask|prompt|pop|poll|shift|remove)\w*\(/;

/** By language: the text that opens a bracket around the right side, and prints both sides first. */
const SHOWING: Readonly<Record<string, (id: number, site: Site) => string>> = {
  java: (id, { left, right }) =>
    `(System.out.append("${SIDES_MARK} ${id} " + (${left}) + " " + (${right}) + "\\n") == null ? ${right} : `,
  typescript: (id, { left, right }) => `(console.log("${SIDES_MARK}", ${id}, ${left}, ${right}), `,
  // Before Python 3.12, a quote would end an f-string that the comparison stands in.
  python: (id, { left, right }) =>
    `(print(${[...SIDES_MARK].map((it) => `chr(${it.charCodeAt(0)})`).join("+")}, ${id}, ${left}, ${right}) or `,
};

/** Far more than rounding can add to a value, and far less than any input can. */
const TILT = 1e-7;

function sidesAt(words: readonly Word[], at: number): [Offsets, Offsets] | undefined {
  const word = words[at] as Word;
  if (word.text === "ceil" && words[at + 1]?.text === "(") {
    const [first, last] = [words[at + 2], words[closerOf(words, at + 1) - 1]];
    const inside = first && last && { start: first.range.start, end: last.range.end };
    return inside && [inside, inside];
  }
  if (!OPERATOR.test(word.text) || word.inType) return undefined;
  const { start, end } = operandsAround(words, at);
  // Python chains its comparisons, as in 0 < x < 9.
  const chained = words.filter(
    ({ text, depth, range }) =>
      OPERATOR.test(text) && depth === word.depth && range.start >= start && range.end <= end,
  );
  const place = chained.indexOf(word);
  return [
    { start: chained[place - 1]?.range.end ?? start, end: word.range.start },
    { start: word.range.end, end: chained[place + 1]?.range.start ?? end },
  ];
}

function sitesIn({ path, text }: SourceText, words: readonly Word[]): Site[] {
  return words.flatMap((word, at): Site[] => {
    const sides = sidesAt(words, at);
    if (!sides) return [];
    const [left = "", right = ""] = sides.map(({ start, end }) => text.slice(start, end).trim());
    if (UNFIT.test(left) || UNFIT.test(right)) return [];
    const kind = word.text === "ceil" ? "ceiling" : /^[<>]/.test(word.text) ? "order" : "equality";
    return [{ file: path, kind, left, right, range: sides[1] }];
  });
}

const inserted = (file: string, at: number, text: string): Edit => ({
  file,
  start: at,
  end: at,
  text,
});

/** The comparisons in some of a program's files; `undefined` if it has none that can be shown. */
export async function comparisonsIn(
  program: Program,
  files: readonly SourceText[],
  { id, tokens }: { id: string } & Pick<Language, "tokens">,
): Promise<Comparisons | undefined> {
  const sites: Site[] = [];
  for (const file of files)
    sites.push(...sitesIn(file, wordsOf(file.text, (await tokens?.(file)) ?? [])));
  const opening = SHOWING[id];
  if (!opening || sites.length === 0) return undefined;
  const showing = await program.edited(
    sites.flatMap((site, at) => [
      inserted(site.file, site.range.start, opening(at, site)),
      inserted(site.file, site.range.end, ")"),
    ]),
  );
  const tilted: Comparisons["tilted"] = (signs) =>
    program.edited(
      sites.flatMap(({ file, range }, at) => {
        const sign = signs.get(at);
        return sign ? [inserted(file, range.end, ` ${sign > 0 ? "+" : "-"} ${TILT} `)] : [];
      }),
    );
  return showing && { kinds: sites.map(({ kind }) => kind), showing, tilted };
}
