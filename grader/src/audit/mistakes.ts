/** What a token may be mistaken for. */
export const SWAPS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "<": ["<=", ">="],
    "<=": ["<", ">"],
    ">": [">=", "<="],
    ">=": [">", "<"],
    "==": ["!="],
    "!=": ["=="],
    "===": ["!=="],
    "!==": ["==="],
    "+": ["-"],
    "-": ["+"],
    "*": ["/"],
    "/": ["*"],
    "//": ["/"],
    "%": ["/"],
    "**": ["*"],
    "+=": ["="],
    "-=": ["+="],
    "*=": ["="],
    "&&": ["||"],
    "||": ["&&"],
    and: ["or"],
    or: ["and"],
    "!": [""],
    not: [""],
    true: ["false"],
    false: ["true"],
    True: ["False"],
    False: ["True"],
  }),
);

/** What a method of the library may be mistaken for. */
export const CALLS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    min: ["max"],
    max: ["min"],
    ceil: ["floor", "round"],
    floor: ["ceil"],
    equalsIgnoreCase: ["equals"],
    toLowerCase: ["trim"],
    toUpperCase: ["trim"],
    lower: ["strip"],
    upper: ["strip"],
  }),
);

/** Calls whose last number only lays the output out, or is an exit code. */
export const LAYOUT = /^(toFixed|round|pad(Start|End)|[lr]just|center|exit)$/;

/** How a language writes what the mutants need. */
export interface Dialect {
  /** Whether the condition of an `if` stands in brackets, and not before a colon. */
  brackets: boolean;
  truths: readonly string[];
  nothing: string;
  /** An expression that crashes where the two sides are equal, and is else the comparison. */
  probe(left: string, right: string, comparison: string): string;
}

const JAVA: Dialect = {
  brackets: true,
  truths: ["true", "false"],
  nothing: "{}",
  probe: (left, right, comparison) => `((${left}) == (${right}) ? 1 / 0 > 0 : ${comparison})`,
};

/** By the id of the language. Any other is taken to be like Java. */
const DIALECTS: Readonly<Record<string, Dialect>> = {
  java: JAVA,
  typescript: {
    ...JAVA,
    probe: (left, right, comparison) => `((${left}) === (${right}) ? null!.x : ${comparison})`,
  },
  python: {
    brackets: false,
    truths: ["True", "False"],
    nothing: "pass",
    probe: (left, right, comparison) => `(1 / 0 if (${left}) == (${right}) else ${comparison})`,
  },
};

/** The dialect of a language. */
export function dialectOf(language: string): Dialect {
  return DIALECTS[language] ?? JAVA;
}
