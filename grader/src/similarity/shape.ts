import type { SourceToken } from "@funfair/engine/syntax";

/** Tokens that can be added or removed with no thought. */
const LEFT_OUT = new Set(
  "{ } ; ( ) public private protected static final export readonly".split(" "),
);

/** Tokens that can stand in for one another. */
const ALIKE = new Map(
  Object.entries({
    for: "while",
    const: "let",
    var: "let",
    long: "int",
    float: "double",
    "===": "==",
    "!==": "!=",
    "`": "string",
  }),
);

/** How many names back a name is looked for. Further than this, an added line would change much. */
const NAMES_REMEMBERED = 4;

/** A token as it is compared. */
export interface ShapeToken {
  kind: string;
  line: number;
}

type Spelled = ShapeToken & { text: string };

/** An import ends with its line or a semicolon, though a list in braces may go on for longer. */
function withoutImports(tokens: readonly Spelled[]): Spelled[] {
  let [importLine, inList] = [0, false];
  return tokens.filter(({ kind, line }) => {
    if (kind === "import" || kind === "package" || inList) importLine = line;
    if (line !== importLine) return true;
    if (kind === "{" || kind === "}") inList = kind === "{";
    if (kind === ";") importLine = 0;
    return false;
  });
}

/** Spells `x = x + 1` and `x++` as `x += 1`, and likewise for the other operators. */
function withShortUpdates(tokens: readonly Spelled[]): Spelled[] {
  const short: Spelled[] = [];
  for (const token of tokens) {
    const { kind, line } = token;
    const isUpdate =
      /^[-+*/]$/.test(kind) &&
      short.at(-2)?.kind === "=" &&
      short.at(-3)?.text === short.at(-1)?.text;
    if (isUpdate) short.splice(-2, 2, { ...token, kind: `${kind}=` });
    else if (kind === "++" || kind === "--") {
      short.push({ ...token, kind: `${kind[0]}=` }, { kind: "number", text: "1", line });
    } else short.push(token);
  }
  return short;
}

/**
 * What is left of a file when all that is easy to change is taken out. A name says only how many
 * names ago it was last used, which renaming does not alter.
 */
export function shapeOf(tokens: readonly SourceToken[], text: string): ShapeToken[] {
  const spelled = tokens.map(({ kind, line, range }) => ({
    kind: ALIKE.get(kind) ?? kind,
    line,
    text: text.slice(range.start, range.end),
  }));
  const kept = withoutImports(spelled).filter(({ kind }) => !LEFT_OUT.has(kind));
  const shape: ShapeToken[] = [];
  const recent: string[] = [];
  for (const { kind, line, text } of withShortUpdates(kept)) {
    if (kind === "name") {
      shape.push({ kind: `name ${recent.indexOf(text)}`, line });
      recent.unshift(text);
      recent.splice(NAMES_REMEMBERED);
    } else if (kind !== "string" || shape.at(-1)?.kind !== "string") {
      shape.push({ kind: kind === "number" ? text : kind, line });
    }
  }
  return shape;
}
