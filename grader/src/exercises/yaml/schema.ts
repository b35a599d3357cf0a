/** The JSON Schema of `exercise.yaml`. Editors are given it, and `validate.ts` checks a file by it. */

/** The part of JSON Schema that is used here. */
export interface Schema {
  description?: string;
  type?: "object" | "array" | "string" | "number" | "integer" | "boolean" | "null";
  properties?: Record<string, Schema>;
  additionalProperties?: false | Schema;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  pattern?: string;
  enum?: (string | number)[];
  anyOf?: Schema[];
  $ref?: string;
  /** The first is quoted in a message about a mistake. */
  examples?: unknown[];
}

function fields(properties: Record<string, Schema>, required: string[], more: Schema = {}): Schema {
  return { type: "object", properties, required, additionalProperties: false, ...more };
}

const text = (description: string): Schema => ({ type: "string", description });
const flag = (description: string): Schema => ({ type: "boolean", description });
const whole = (minimum: number, maximum: number): Schema => ({ type: "integer", minimum, maximum });
const listOf = (items: Schema): Schema => ({ type: "array", items });

function oneOrMore(items: Schema, description: string): Schema {
  return { description, anyOf: [{ ...listOf(items), minItems: 1 }, ...(items.anyOf ?? [items])] };
}

function ends(items: Schema, description: string): Schema {
  return { ...listOf(items), minItems: 2, maxItems: 2, description, examples: [[1, 10]] };
}

const ID: Schema = { type: "string", pattern: "^[a-z0-9]+(-[a-z0-9]+)*$", examples: ["paint-2"] };
const NAME: Schema = { type: "string", pattern: "^[A-Za-z_$][\\w$-]*$", examples: ["Paint"] };
const WORDS: Schema = {
  anyOf: [{ type: "string", pattern: "\\S", examples: ["Total"] }, { type: "number" }],
};
const FILE: Schema = {
  type: "string",
  pattern: "^(?![/\\\\])(?!.*(^|/)\\.\\.(/|$))[^:\\\\]+$",
  examples: ["scores.txt"],
};
const VALUE: Schema = { $ref: "#/definitions/value" };
const VALUES: Schema = { ...listOf(VALUE), examples: [[{ int: [1, 10] }]] };
const LARGEST = 1e15;

/** What `$ref` stands for: a literal, a list, or a value that is generated. */
export const value: Schema = {
  anyOf: [
    fields({ int: ends(whole(-LARGEST, LARGEST), "A whole number from low to high.") }, ["int"]),
    fields(
      {
        decimal: ends(
          { type: "number", minimum: -1e9, maximum: 1e9 },
          "A number from low to high.",
        ),
        places: { ...whole(0, 6), description: "How many decimals it has; 2 by default." },
      },
      ["decimal"],
    ),
    fields({ word: ends(whole(0, 1000), "Letters of both cases, from shortest to longest.") }, [
      "word",
    ]),
    fields({ "one-of": { ...VALUES, minItems: 1, description: "One of these." } }, ["one-of"]),
    fields(
      {
        repeat: ends(whole(0, 1000), "How often, from fewest to most."),
        of: { ...VALUE, description: "What is repeated." },
        count: flag("Puts the number of repeats before them."),
        "one-line": flag("Puts all the repeats on one line."),
      },
      ["repeat", "of"],
    ),
    fields({ lines: { ...VALUES, description: "Several lines, as one choice of a menu." } }, [
      "lines",
    ]),
    fields({ object: { enum: ["other", "self"], description: "An instance of the class." } }, [
      "object",
    ]),
    VALUES,
    ...(["string", "number", "boolean", "null"] as const).map((type) => ({ type })),
  ],
};

const HEADING: Record<string, Schema> = {
  id: { ...ID, description: "The check's name in rubrics and reports." },
  rule: text("The requirement, in one sentence for the student."),
  points: { type: "number", minimum: 0, description: "What it is worth; 1 by default." },
  hint: text("A nudge that does not solve."),
  needs: oneOrMore(ID, "Earlier checks that must pass first."),
  hidden: flag("Leaves the check out of all that students can read."),
};

const TYPE: Schema = { ...VALUES, description: "Lines, typed one at each read." };

const SAME: Schema = {
  anyOf: [
    { enum: ["numbers", "text", "exact", "result", "arguments"] },
    fields({ phrases: oneOrMore(WORDS, "These come as in the reference's output.") }, ["phrases"]),
  ],
};

const COMPARED: Record<string, Schema> = {
  type: TYPE,
  "end-of-input": flag("Ends the input after the lines."),
  args: { ...VALUES, description: "Command-line arguments." },
  files: oneOrMore(
    { anyOf: [FILE, fields({ name: FILE, lines: VALUES }, ["name", "lines"])] },
    "Files that the program finds: beside this one, or generated.",
  ),
  call: fields({ class: NAME, method: NAME, args: VALUES }, ["method"], {
    description: "A static method or function, called in place of main.",
    examples: [{ method: "largest", args: [1, 2] }],
  }),
  object: fields(
    {
      class: NAME,
      new: { ...VALUES, description: "The constructor's arguments." },
      calls: { type: "object", additionalProperties: VALUES, examples: [{ getBalance: [] }] },
    },
    ["calls"],
    { description: "An instance, and generated sequences of calls on it." },
  ),
  cases: { ...whole(1, 2000), description: "How many cases to generate; 100 by default." },
  same: oneOrMore(SAME, "What must be as in the reference."),
  says: oneOrMore(WORDS, "Each of these is printed, in any letter case."),
  writes: oneOrMore(FILE, "These files end up as the reference leaves them."),
  answers: oneOrMore(WORDS, "The labels of the answers that count; all by default."),
  within: {
    description: "How far out a fraction may be.",
    anyOf: [
      { type: "number", minimum: 0 },
      { type: "string", pattern: "^[0-9]*\\.?[0-9]+ ?%$", examples: ["0.1%"] },
    ],
  },
  decimals: { ...whole(0, 12), description: "How many decimals a fraction must show." },
  prompts: { enum: ["same", "free"], description: "With free, text counts only after the input." },
  throws: oneOrMore(NAME, "The types of exception that count."),
  manual: flag("A marker scores it."),
};

const LEAST: Schema = { ...whole(0, 100), description: "How many there must be." };

/** The settings of each ready check, by the name that `use` gives. */
export const READY_SETTINGS: Readonly<Record<string, Record<string, Schema>>> = {
  comments: { top: flag("Asks for a comment at the top too."), exempt: listOf(NAME) },
  header: { "student-id": flag("Asks for a student id; true by default.") },
  methods: { names: listOf(NAME), suggested: listOf(NAME), least: LEAST },
  constants: { least: LEAST },
  arrays: { least: LEAST },
  avoids: { features: listOf({ enum: ["arrays", "collections", "lambdas", "classes"] }) },
  "private-fields": { class: NAME },
  "asks-again": { type: TYPE, invalid: oneOrMore(VALUE, "Lines that must be refused.") },
  "play-again": {
    type: TYPE,
    yes: oneOrMore(WORDS, "Replies that play again."),
    no: oneOrMore(WORDS, "Replies that end."),
  },
};

const CHECK: Schema = {
  examples: [{ id: "area", type: [{ int: [1, 10] }], same: "numbers" }],
  anyOf: [
    ...Object.entries(READY_SETTINGS).map(([name, settings]) =>
      fields({ use: { enum: [name], description: "A ready check." }, ...HEADING, ...settings }, [
        "use",
      ]),
    ),
    fields({ ...HEADING, ...COMPARED }, ["id"]),
  ],
};

/** The whole file. */
export const exerciseSchema: Schema = fields(
  {
    version: { enum: [1], description: "The version of this format." },
    id: { ...ID, description: "The exercise's name in commands." },
    title: text("The exercise's name for people."),
    summary: text("One line for `funfair list`."),
    entry: { ...NAME, description: "The program's file, without its extension." },
    languages: oneOrMore({ type: "string" }, "The languages that are allowed; all by default."),
    given: oneOrMore(FILE, "Source files that are put beside every submission."),
    checks: { ...listOf(CHECK), minItems: 1, description: "In the order they are judged." },
  },
  ["version", "id", "entry", "checks"],
);
