import { counted, fail, type Place, pass, type Source, type SourceCheck } from "@funfair/engine";
import { type Heading, headingOf } from "../heading";
import { listed } from "../lists";
import type { CountSettings } from "./constants";

/** Something that a program's source can use. `classes` means any beside the program's own. */
export type Feature = "arrays" | "collections" | "lambdas" | "classes";

/** Settings of the `avoids` check. */
export interface AvoidsSettings extends Heading {
  /** What the program may not use; all of them by default. */
  features?: readonly Feature[];
}

type Use = { what: string; place: Place };

function furtherClasses({ entry, files }: Source): Use[] {
  const holder = entry.methods.find(({ name }) => name === "main")?.owner;
  const own = entry.classes.find(({ name }) => name === (holder ?? name) || name === entry.name);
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

/**
 * The program makes arrays. A parameter is another name for one, and a list is not one.
 *
 * @example
 * ```ts
 * style.arrays({ least: 2 }).rule; // => "The program uses at least 2 arrays"
 * ```
 */
export function arrays({ least = 1, ...heading }: CountSettings = {}): SourceCheck {
  return {
    ...headingOf(heading, {
      id: "arrays",
      rule: `The program uses at least ${counted(least, "array")}`,
      points: 1,
      hint: "Which values belong together, and could share one name?",
    }),
    read({ source: { files } }) {
      const made = files.flatMap((file) => file.arrays).filter(({ role }) => role !== "parameter");
      if (made.length >= least) return pass();
      const [list] = files.flatMap((file) => file.collections);
      const names = made.map(({ name }) => name).join(", ");
      const found = made[0] ? `only ${counted(made.length, "array")}: ${names}` : "no array";
      const aside = list ? ` Its ${list.name} is not an array.` : "";
      return fail(`The program has ${found}.${aside}`, { place: list ?? made[0] });
    },
  };
}
