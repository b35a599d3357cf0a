/** Work that needs a newer Python is the machine's fault, so it gets no mark, and not a zero. */
import type { SourceText } from "@funfair/engine/source";
import type { Ending, Place } from "@funfair/engine/transcript";
import { UserError } from "@funfair/support/user-error";
import type { Node } from "../shared/syntax-tree";
import { parseFile } from "./facts/parsed-file";
import { howToInstall, type Interpreter } from "./interpreter";

/** Before 3.12, the braces of an f-string could not hold its own quotes, a backslash or a comment. */
function isFreeFormField(node: Node): boolean {
  const { type, children } = node;
  if (type !== "interpolation" && type !== "format_expression") return false;
  const quotes = node.inside(new Set(["string"]))?.children.at(-1)?.text;
  if (!quotes) return false;
  const code = children.filter((child) => child.type !== "format_specifier");
  const forbidden = [quotes, "\\", ...(quotes.length === 1 ? ["\n"] : [])];
  return code.some(({ text, isComment }) => isComment || forbidden.some((it) => text.includes(it)));
}

function listsErrorsBare({ type, children }: Node): boolean {
  return type === "except_clause" && children.some((child) => child.type === ",");
}

/** Syntax, with the minor version of Python 3 that brought it. */
const SYNTAX: [shows: (node: Node) => boolean, what: string, since: number][] = [
  [({ type }) => type === "match_statement", "match", 10],
  [({ type, parent }) => type === "*" && parent?.type === "except_clause", "except*", 11],
  [
    ({ type, parent }) => type === "list_splat" && /^(subscript|type)$/.test(parent?.type ?? ""),
    "* in an index or a type",
    11,
  ],
  [isFreeFormField, "an f-string with its own kind of quote, or a backslash, within { }", 12],
  [
    ({ type, text }) => type === "type_alias_statement" && /^type\s+\w/.test(text),
    "a type statement",
    12,
  ],
  [({ role }) => role === "type_parameters", "type parameters", 12],
  [
    ({ type, text }) => type === "type_parameter" && /^\[[^("']*=/.test(text),
    "a default for a type parameter",
    13,
  ],
  [({ type, text }) => type === "string_start" && /t/i.test(text), "a template string", 14],
  [listsErrorsBare, "several errors after except, with no brackets round them", 14],
];

/** What the standard library gained in each version, as `module.name` or `type.method`. */
const LIBRARY: Record<number, string> = {
  10: "itertools.pairwise int.bit_count statistics.correlation statistics.covariance statistics.linear_regression typing.TypeAlias typing.TypeGuard typing.ParamSpec dataclasses.KW_ONLY Counter.total",
  11: "math.cbrt math.exp2 datetime.UTC enum.StrEnum typing.Self typing.Never typing.assert_never typing.LiteralString typing.Required typing.NotRequired",
  12: "itertools.batched math.sumprod random.binomialvariate typing.override int.is_integer calendar.Month calendar.Day",
  13: "math.fma copy.replace typing.ReadOnly typing.TypeIs warnings.deprecated",
  14: "heapq.heappush_max heapq.heappop_max heapq.heapify_max datetime.date.strptime",
};

/** Other complaints of an older Python about newer ways. */
const COMPLAINTS: [pattern: RegExp, what: string, since: number][] = [
  [/operand type\(s\) for \|: '(type|types\.GenericAlias)' and/, "| between types", 10],
  [/zip\(\) takes no keyword arguments/, "zip with strict", 10],
  [/dataclass\(\) got an unexpected keyword argument '(slots|kw_only)'/, "a newer dataclass", 10],
  [/name 'ExceptionGroup' is not defined/, "ExceptionGroup", 11],
  [/unsupported format string passed to Fraction/, "a format for a Fraction", 12],
];

function refuse(what: string, since: number, place: Place | undefined, python: Interpreter): never {
  const where = place ? `${place.file}, line ${place.line},` : "The program";
  throw new UserError(
    `${where} uses ${what}, which needs Python 3.${since} or later. This is Python ${python.version}, so the program cannot be judged here.`,
    howToInstall(since),
  );
}

/** Throws where a syntax error is only newer syntax. A file with other errors runs nowhere. */
export async function requireSyntaxFor(
  files: readonly SourceText[],
  error: Place | undefined,
  python: Interpreter,
): Promise<void> {
  const source = files.find(({ path }) => path === error?.file);
  const file = source && (await parseFile(source));
  if (!error || !file || file.problems("Python").length > 0) return;
  for (const [shows, what, since] of SYNTAX.toReversed()) {
    const pieces = file.nodes.filter(shows).map((node) => file.piece(node.parent ?? node));
    // An older Python puts an error in an f-string at the end of the statement, or at line 1.
    const explains = pieces.some(({ line }) => line <= error.line || shows === isFreeFormField);
    if (since > python.minor && explains) refuse(what, since, pieces[0], python);
  }
}

/** Throws where a run crashed for want of something in a newer standard library. */
export function requireLibraryFor({ kind, detail = "", place }: Ending, python: Interpreter): void {
  if (kind !== "crashed") return;
  const lacking =
    /'(?<holder>[\w.]+)'(?: object)? has no attribute '(?<name>\w+)'/.exec(detail) ??
    /cannot import name '(?<name>\w+)' from '(?<holder>[\w.]+)'/.exec(detail);
  const name = `${lacking?.groups?.holder}.${lacking?.groups?.name}`;
  for (const [since, names] of Object.entries(LIBRARY)) {
    if (+since > python.minor && names.split(" ").includes(name))
      refuse(name, +since, place, python);
  }
  for (const [pattern, what, since] of COMPLAINTS) {
    if (since > python.minor && pattern.test(detail)) refuse(what, since, place, python);
  }
}
