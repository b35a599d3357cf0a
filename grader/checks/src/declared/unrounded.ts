/**
 * A half may round either way, but 2.68 does not show whether it was 2.675. So a copy of the
 * reference is run too, which prints more decimals. The patterns cover the usual ways to round in
 * every language; where none applies, numbers are compared as the reference printed them.
 */
import type { Edit, Program, SourceText } from "@funfair/engine";
import type { SourceHints } from "../answers/key";

type Rewrite = readonly [pattern: RegExp, replacement: string];

const FORMATS: readonly Rewrite[] = [
  [/(?<=%[-+ ,(#\d$]*\.)\d(?=f)/g, "10"],
  [/(?<=\{[^{}\n]*:[^{}\n]*\.)\d(?=f\})/g, "10"],
  [/(?<=\.toFixed\()\d(?=\))/g, "10"],
  [/(?<=DecimalFormat\("[^"\n]*\.)[0#]+/g, "0000000000"],
  [/(?<=(?<![.\w])round\(.*, ?)\d(?=\))/g, "10"],
  [/(?<=\.(?:setScale\(|divide\(.*, ?))\d(?=, ?[\w.]*HALF_)/g, "10"],
  [/(?<=\.quantize\(Decimal\(["'])[\d.]+(?=["']\)(?:\)|, ?[\w=. ]*HALF_))/g, "1e-10"],
  [
    /(?:java\.text\.)?NumberFormat\.getCurrencyInstance\([\w.]*\)/g,
    'new java.text.DecimalFormat("0.0000000000")',
  ],
];

/** Further decimals would fill a column, and run into its neighbour. So columns are made wider. */
const WIDTHS: readonly Rewrite[] = [
  [/(?<=%(?:\d\$)?[-+,(#]*)[1-9]\d?(?=(?:\.\d)?[fs])/g, "30"],
  [
    /(?<=\{[^{}\n]*:[<>^]\+?)[1-9]\d?(?=s?\})|(?<=\{[^{}\n]*:[<>^]?\+?)[1-9]\d?(?=,?\.\df\})/g,
    "30",
  ],
  [/(?<=\.(?:padStart|padEnd|rjust|ljust|center)\()(?=[\w.]+\))/g, "20 + "],
];

/** Rounding by hand, as in `(int) (x * 100 + 0.5)`: what cuts, the value, and the added half. */
const CUT = String.raw`(?:\((?:int|long)\) ?(?:Math\.floor)?|[Mm]ath\.(?:floor|trunc)|\bint)`;
const VALUE = String.raw`\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*`;
const HALF = String.raw`\+ ?0?\.5(?=\))`;

/** Taking these out can change a value's type, so the copy may not build. */
const CALLS: readonly Rewrite[] = [
  [/Math\.(round|rint)(?=\()/g, ""],
  [new RegExp(`${CUT}(?=${VALUE}${HALF})`, "g"), ""],
  [new RegExp(`(?<=${CUT}${VALUE})${HALF}`, "g"), ""],
];

const ROUNDS =
  /\bround|\brint|floor|trunc|ceil|toFixed|toPrecision|toLocale|format\b|printf|setScale|quantize|HALF_|Currency|\+ ?0?\.5\)|\((int|long)\)|\.\df/i;

function editsFor(files: readonly SourceText[], rewrites: readonly Rewrite[]): Edit[] {
  return files.flatMap(({ path, text }) =>
    rewrites.flatMap(([pattern, replacement]) =>
      [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
        file: path,
        start: index,
        end: index + found.length,
        text: replacement,
      })),
    ),
  );
}

/** A copy of a program that rounds less, if there is one. */
export async function unroundedCopy(
  program: Program,
  files: readonly SourceText[],
): Promise<Program | undefined> {
  const [formats, calls] = [editsFor(files, FORMATS), editsFor(files, CALLS)];
  const widened = [...formats, ...editsFor(files, WIDTHS)];
  const whole = calls.length > 0 ? await program.edited([...widened, ...calls]) : undefined;
  return whole ?? (formats.length > 0 ? program.edited(widened) : undefined);
}

/** What a reference's source shows about its numbers. */
export function hintsIn(files: readonly SourceText[]): SourceHints {
  const text = files.map((file) => file.text).join("\n");
  const numbers = text.match(/(?<![\w.])\d[\d_]*(\.\d+)?/g) ?? [];
  const written = [...new Set(numbers.map((each) => Number(each.replaceAll("_", ""))))];
  return { written, rounds: ROUNDS.test(text) };
}
