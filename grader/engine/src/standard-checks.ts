import type { Check, CheckHeading, Exercise, SourceCheck } from "./exercise";
import { fail, pass } from "./verdict";

/** The first check of every exercise. The engine itself gives its verdict. */
export const builds: CheckHeading = {
  id: "builds",
  rule: "The program builds",
  points: 0,
  hint: "Mend the first error first: the later ones often follow from it.",
};

function names({ entry: wanted, library }: Exercise): SourceCheck {
  return {
    id: "names",
    rule: `The program is named ${wanted}`,
    points: 0,
    hint: "Names must match the handout exactly, capital letters included.",
    read({ source: { entry } }) {
      const plain = entry.namedInSnakeCase && entry.name.replace(/[_-]/g, "").toLowerCase();
      if (entry.name !== wanted && plain !== wanted.toLowerCase()) {
        return fail(`The program is in ${entry.path}, but its file should be named ${wanted}.`);
      }
      if (!library && !entry.namesItsClass) return pass();
      const main = entry.methods.find(({ name }) => name === "main");
      const holder = entry.classes.find(({ name }) => library || name === main?.owner);
      if (!holder || entry.classes.some(({ name }) => name === wanted)) return pass();
      return fail(`The class ${holder.name} should be named ${wanted}.`, { place: holder });
    },
  };
}

/** An exercise's checks after `builds`, in order: `names` comes first. */
export function checksAfterBuilds(exercise: Exercise): Check[] {
  const own = exercise.checks.find(({ id }) => id === "names");
  return [own ?? names(exercise), ...exercise.checks.filter((check) => check !== own)];
}
