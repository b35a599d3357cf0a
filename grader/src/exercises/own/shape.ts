import type { Assignment, Check, Exercise } from "@funfair/engine/exercise";

const ID = /^[a-z\d]+(-[a-z\d]+)*$/;

function lacksText<T extends object>(thing: T, fields: (keyof T & string)[]): string | undefined {
  const missing = fields.find((field) => typeof thing[field] !== "string");
  return missing && `has no "${missing}" text`;
}

function checkFlaw(check: Check, earlier: readonly string[]): string | undefined {
  const lacking = lacksText(check, ["id", "rule", "hint"]);
  if (lacking) return lacking;
  if (!ID.test(check.id)) return "needs an id of lower-case letters, digits and hyphens";
  if (earlier.includes(check.id)) return "has an id that is already taken";
  if (!Number.isFinite(check.points) || check.points < 0) return 'needs "points" of 0 or more';
  if (typeof ("play" in check ? check.play : check.read) !== "function") {
    return 'needs a "play" or a "read" function';
  }
  const unknown = check.needs?.find((id) => id !== "names" && !earlier.includes(id));
  return unknown && `needs "${unknown}", which is no earlier check`;
}

function exerciseFlaw(exercise: Exercise): string | undefined {
  if (typeof exercise.entry !== "string") return `"${exercise.id}" has no "entry" text`;
  if (!Array.isArray(exercise.checks)) return `"${exercise.id}" has no "checks" list`;
  const earlier = ["builds"];
  for (const [index, check] of exercise.checks.entries()) {
    const flaw = checkFlaw(check ?? {}, earlier);
    if (flaw) return `check ${check?.id ? `"${check.id}"` : index + 1} ${flaw}`;
    earlier.push(check.id);
  }
  return undefined;
}

/** What is wrong with a module's default export, which no compiler may have checked. */
export function flawIn(assignment: Assignment | undefined): string | undefined {
  if (typeof assignment !== "object" || assignment === null) return "it has no default export";
  const lacking = lacksText(assignment, ["id", "title", "summary"]);
  if (lacking) return `the exercise ${lacking}`;
  if (!ID.test(assignment.id)) return "its id may hold lower-case letters, digits and hyphens only";
  if (!("parts" in assignment)) return exerciseFlaw(assignment);
  return Array.isArray(assignment.parts)
    ? assignment.parts.map(flawIn).find(Boolean)
    : '"parts" is not a list';
}
