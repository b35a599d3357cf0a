import type { Assignment } from "@funfair/engine/exercise";
import type { Rubric } from "@funfair/engine/result";
import { checksOf, checksUnder, optionsOf } from "@funfair/engine/score";
import { readText } from "@funfair/support/read-text";
import { nearest } from "@funfair/support/suggest";
import { UserError } from "@funfair/support/user-error";
import { readSettings, type Setting } from "./document";
import { LATE_SECTIONS } from "./late";
import { readManual } from "./manual";
import { badValue, known } from "./refusals";
import { readOption, readPoints } from "./values";

/** The rubric format's version. A rubric that names none has this one. */
const VERSION = "1";

/** In a set, `header` stands for every part's check of that name, and `pop3/header` overrides it. */
function readChecks(settings: Setting[], assignment: Assignment): Rubric["checks"] {
  const ids = checksOf(assignment).map(({ id }) => id);
  const bare = (id: string): string => id.slice(id.indexOf("/") + 1);
  const names = [...new Set([...ids, ...ids.map(bare)])];
  const checks: Rubric["checks"] = {};
  const specific = (setting: Setting): number => Number(setting.name.includes("/"));
  for (const setting of settings.toSorted((a, b) => specific(a) - specific(b))) {
    const name = known(setting, names, `a check of ${assignment.id}`);
    const points = readPoints(setting.text);
    if (points === undefined) {
      throw badValue(setting, "Give it points, such as 0 or 2.5, or the word off.");
    }
    for (const id of ids.filter((each) => each === name || bare(each) === name)) {
      if (points === "on") delete checks[id];
      else checks[id] = points;
    }
  }
  return checks;
}

function readOptions(settings: Setting[], assignment: Assignment): Rubric["options"] {
  const offered = optionsOf(assignment);
  const options: Rubric["options"] = {};
  for (const setting of settings) {
    const name = known(setting, Object.keys(offered), `an option of ${assignment.id}`);
    const allowed = offered[name] ?? [];
    const value = readOption(setting.text, allowed);
    if (value === undefined) {
      const likeliest = nearest(setting.text, allowed.map(String));
      throw badValue(setting, `Did you mean "${likeliest}"? The choices: ${allowed.join(", ")}.`);
    }
    options[name] = value;
  }
  return options;
}

/** Reads a rubric's text, or refuses it with the line at fault. `file` names it in errors. */
export function parseRubric(text: string, file: string, assignment: Assignment): Rubric {
  if (text.trim() === "") {
    throw new UserError(
      `${file} is empty.`,
      "Save it, or leave --rubric out for the usual points.",
    );
  }
  const rubric: Rubric = { checks: {}, options: {}, latePenalty: 0 };
  for (const setting of readSettings(text, file)) {
    const name = known(
      setting,
      ["checks", "options", "manual", "types", ...Object.keys(LATE_SECTIONS), "version"],
      "a rubric section",
    );
    if (name === "checks") {
      rubric.checks = readChecks(setting.inner("checks: { comments: 0 }"), assignment);
    } else if (name === "options") {
      rubric.options = readOptions(setting.inner("options: { name: value }"), assignment);
    } else if (name === "manual") {
      rubric.manual = readManual(
        setting,
        checksOf(assignment).map(({ id }) => id),
      );
    } else if (name === "types") {
      const choice = setting.text.toLowerCase();
      if (choice === "required") rubric.types = choice;
      else if (choice !== "optional") throw badValue(setting, "Write required or optional.");
    } else if (name in LATE_SECTIONS) {
      Object.assign(rubric, LATE_SECTIONS[name]?.(setting));
    } else if (setting.text !== VERSION) {
      throw badValue(setting, `This grader reads version ${VERSION}; a later one needs an update.`);
    }
  }
  if (rubric.latePenalty === 0 && (rubric.lateGrace || rubric.lateCap)) {
    throw new UserError(
      `${file} limits a late penalty that it does not have.`,
      "Add one, as in latePenalty: 10% a day, or remove lateGrace and lateCap.",
    );
  }
  if (checksUnder(assignment, rubric).every(({ points }) => points === 0)) {
    throw new UserError(`${file} leaves no check with any points.`, "Give at least one some.");
  }
  return rubric;
}

/** Reads a rubric file. */
export async function readRubric(file: string, assignment: Assignment): Promise<Rubric> {
  return parseRubric(readText(file, "rubric"), file, assignment);
}
