import {
  type ArrayFact,
  counted,
  fail,
  type Place,
  pass,
  type Source,
  type SourceCheck,
  type SourceFile,
} from "@funfair/engine";
import { type Heading, headingOf } from "../heading";
import { listed } from "../lists";
import { CallGraph } from "../source/call-graph";
import type { CountSettings } from "./constants";
import { plainly } from "./methods";

/** Something that a program's source can use. `classes` means any beside the program's own. */
export type Feature = "arrays" | "collections" | "lambdas" | "classes";

/** Settings of the `avoids` check. */
export interface AvoidsSettings extends Heading {
  /** What the program may not use; all of them by default. */
  features?: readonly Feature[];
}

type Use = { what: string; place: Place };

function isNamedFor(name: string, file: SourceFile): boolean {
  return file.namedInSnakeCase ? plainly(name) === plainly(file.name) : name === file.name;
}

function furtherClasses({ entry, files }: Source): Use[] {
  const holder = entry.methods.find(({ name }) => name === "main")?.owner;
  // A script that runs without a main needs no class, so only one that is named for it is its own.
  const isScript = holder === undefined && entry.runnable && entry.namedInSnakeCase;
  const own = entry.classes.find(({ name }) =>
    isScript ? isNamedFor(name, entry) : name === (holder ?? name) || isNamedFor(name, entry),
  );
  return files
    .flatMap(({ classes }) => classes)
    .filter((each) => each !== own)
    .map((place) => ({ what: `a further class (${place.name})`, place }));
}

const USES: Readonly<Record<Feature, (source: Source) => Use[]>> = {
  arrays: ({ files }) =>
    files.flatMap((file) => file.arrays).map((place) => ({ what: "an array", place })),
  collections: ({ files }) =>
    files
      .flatMap((file) => file.collections)
      .map((place) => ({ what: `a collection (${place.name})`, place })),
  lambdas: ({ files }) =>
    files.flatMap((file) => file.lambdas).map((place) => ({ what: "a lambda", place })),
  classes: furtherClasses,
};

/**
 * The program does without features that the course has not reached.
 *
 * @example
 * ```ts
 * style.avoids({ features: ["arrays", "lambdas"] }).rule; // => "The program uses no arrays or lambdas"
 * ```
 */
export function avoids({
  features = ["arrays", "collections", "lambdas", "classes"],
  ...heading
}: AvoidsSettings = {}): SourceCheck {
  const names = features.map((feature) => (feature === "classes" ? "further classes" : feature));
  return {
    ...headingOf(heading, {
      id: "features",
      rule: `The program uses no ${listed(names)}`,
      points: 1,
      hint: "How could variables, loops and conditions do the same job?",
    }),
    read({ source }) {
      const [first] = features.flatMap((feature) => USES[feature](source));
      return first ? fail(`The program uses ${first.what}.`, { place: first.place }) : pass();
    },
  };
}

/** Settings of the `arrays` check. */
export interface ArraysSettings extends CountSettings {
  /** Counts only the arrays that can last from one line of input to the next, each of them once. */
  lasting?: boolean;
}

/** A scratch array lasts only if its method reads input. A result and its holder are one array. */
function lastingArrays(made: readonly ArrayFact[], source: Source): ArrayFact[] {
  const graph = new CallGraph(source);
  const reading = source.files
    .flatMap((file) => file.methods)
    .filter(({ name }) => graph.readsInput(name));
  const seesInput = ({ file, line }: Place): boolean =>
    reading.some((method) => method.file === file && method.line <= line && line <= method.endLine);
  const returned = made.filter(({ use }) => use === "returned");
  const received = made.filter(({ use }) => use === "received");
  return [
    ...made.filter((array) => !array.use || (array.use === "scratch" && seesInput(array))),
    ...(received.length >= returned.length ? received : returned),
  ];
}

/**
 * The program makes arrays. A parameter is another name for one, and a list is not one.
 *
 * @example
 * ```ts
 * style.arrays({ least: 2 }).rule; // => "The program uses at least 2 arrays"
 * ```
 */
export function arrays({ least = 1, lasting, ...heading }: ArraysSettings = {}): SourceCheck {
  return {
    ...headingOf(heading, {
      id: "arrays",
      rule: `The program uses at least ${counted(least, "array")}`,
      points: 1,
      hint: "Which values belong together, and could share one name?",
    }),
    read({ source }) {
      const { files } = source;
      const all = files.flatMap((file) => file.arrays).filter(({ role }) => role !== "parameter");
      const made = lasting ? lastingArrays(all, source) : all;
      if (made.length >= least) return pass();
      const [list] = files.flatMap((file) => file.collections);
      const names = made.map(({ name }) => name).join(", ");
      const found = made[0] ? `only ${counted(made.length, "array")}: ${names}` : "no array";
      const aside = list ? ` Its ${list.name} is not an array.` : "";
      const verb =
        made.length < all.length
          ? "From one turn to the next, the program keeps"
          : "The program has";
      return fail(`${verb} ${found}.${aside}`, { place: list ?? made[0] });
    },
  };
}
