import { fail, type Place, pass, type Source, type Verdict } from "@funfair/engine";

/** No array, collection, lambda or class beyond the one that holds `main`. */
export function usesBeginnerFeatures({ entry, files }: Source): Verdict {
  const holder = entry.methods.find(({ name }) => name === "main")?.owner;
  const own = entry.classes.find(({ name }) => name === (holder ?? name) || name === entry.name);
  const found = files.flatMap((file): [what: string, place: Place][] => [
    ...file.arrays.map((each): [string, Place] => ["an array", each]),
    ...file.collections.map((each): [string, Place] => [`a collection (${each.name})`, each]),
    ...file.lambdas.map((each): [string, Place] => ["a lambda", each]),
    ...file.classes
      .filter((each) => each !== own)
      .map((each): [string, Place] => [`a further class (${each.name})`, each]),
  ]);
  const [first] = found;
  return first ? fail(`The program uses ${first[0]}.`, { place: first[1] }) : pass();
}

/** A starter's or an editor's reminder says nothing about the student's code. */
function saysSomething(comment: string): boolean {
  return comment.split("\n").some((line) => /\p{L}/u.test(line) && !/\bTODO\b/.test(line));
}

/** A comment at the top, and one on each method. The one at the top may stand for `main`'s. */
export function isCommented({ entry, files }: Source): Verdict {
  if (!saysSomething(entry.header)) {
    return fail("There is no comment at the top that says what the program does.", {
      place: { file: entry.path, line: 1 },
    });
  }
  const bare = files.flatMap(({ methods }) => methods).filter((m) => !saysSomething(m.comment));
  const missing = bare.filter(({ name }) => name !== "main");
  if (missing.length === 0) return pass(bare.length > 0 ? "main deserves a comment too." : "");
  const names = missing.map(({ name }) => name).join(", ");
  return fail(`There is no comment on ${names}.`, { place: missing[0] });
}
