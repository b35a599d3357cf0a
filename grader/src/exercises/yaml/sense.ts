/** The rules that a schema cannot state: fields that need or exclude one another, and ranges. */
import type { CheckSpec } from "@funfair/checks/declared";
import { suggestion } from "@funfair/support/suggest";
import { Mistake, type Path } from "./validate";

const RANGES = ["int", "decimal", "word", "repeat"];

/** A case holds at most this many values, however its repeats are nested. */
const MOST_VALUES = 20_000;

/** Checks the generated values within some data, and gives the most values that they can make. */
export function checkValues(data: unknown, path: Path): number {
  if (typeof data !== "object" || data === null) return 1;
  const given = data as Record<string, unknown>;
  const isValue = typeof path.at(-1) === "number" || path.at(-1) === "of";
  const kind = isValue ? RANGES.find((name) => name in given) : undefined;
  const [low = 0, high = 0] = kind ? (given[kind] as number[]) : [];
  if (kind && low > high) {
    throw new Mistake(
      [...path, kind],
      `"${kind}" must go from low to high.`,
      `Did you mean [${high}, ${low}]?`,
    );
  }
  const places = (given.places ?? 2) as number;
  if (kind === "decimal" && [low, high].some((end) => Number(end.toFixed(places)) !== end)) {
    const problem = `the ends of "decimal" have more than ${places} decimals.`;
    throw new Mistake([...path, kind], problem, "Give it more `places`.");
  }
  if (isValue && typeof given.object === "string" && !path.includes("calls")) {
    throw new Mistake(
      path,
      "an instance cannot be a value here.",
      "Use it as an argument under `calls`.",
    );
  }
  if (kind && kind !== "repeat") return 1;
  const inner = Object.entries(given).map(([name, each]) =>
    name === kind ? 0 : checkValues(each, [...path, Array.isArray(data) ? Number(name) : name]),
  );
  const size = inner.reduce((sum, each) => sum + each, 0) * (kind ? high : 1);
  if (size <= MOST_VALUES || !kind) return size;
  throw new Mistake(
    path,
    `this could make more than ${MOST_VALUES} values.`,
    "Repeat fewer times.",
  );
}

/** Checks that one check's fields make sense together, and with the checks before it. */
export function checkSense(check: CheckSpec, earlier: readonly string[], path: Path): void {
  const refuse = (field: string, problem: string, nextStep: string): never => {
    throw new Mistake([...path, field], problem, nextStep);
  };
  const has = (field: keyof CheckSpec): boolean => check[field] !== undefined;
  if (earlier.includes(check.id)) {
    refuse("id", `the id "${check.id}" is already taken.`, "Give this check an `id` of its own.");
  }
  for (const id of check.needs?.filter((each) => !earlier.includes(each)) ?? []) {
    const nextStep = suggestion(id, earlier) || "Name a check that comes before this one.";
    refuse("needs", `"${id}" is no earlier check.`, nextStep);
  }
  if (check.use === "asks-again" || check.use === "play-again") {
    if (!check.type?.length) refuse("use", `"${check.use}" needs "type".`, "Give the valid lines.");
  }
  if (check.use) return;
  const judging = (["same", "says", "writes", "call", "object"] as const).find(has);
  if (check.manual) {
    if (judging)
      refuse(judging, `a manual check cannot have "${judging}".`, "Make them two checks.");
    if (!check.rule)
      refuse("manual", 'a manual check needs a "rule".', "Say what the marker looks for.");
    return;
  }
  if (!judging) {
    refuse(
      "id",
      `the check "${check.id}" expects nothing.`,
      "Add `same: numbers`, `says`, `writes` or `manual: true`.",
    );
  }
  if (check.call && check.object)
    refuse("object", 'a check has "call" or "object", not both.', "Make them two checks.");
  const compares = (...kinds: unknown[]): boolean =>
    check.same?.some((it) => kinds.includes(it)) ?? false;
  for (const field of (["answers", "within", "decimals"] as const).filter(has)) {
    const isOfCalls = field === "within" && (check.call || check.object);
    if (!compares("numbers") && !isOfCalls)
      refuse(field, `"${field}" is for numbers.`, "Add `same: numbers`, or leave it out.");
  }
  if (has("prompts") && !compares("text", "exact")) {
    refuse("prompts", '"prompts" is for text.', "Use it with `same: text` or `same: exact`.");
  }
  if (!check.call && !check.object && (has("throws") || compares("result", "arguments"))) {
    refuse(
      has("throws") ? "throws" : "same",
      "there is no call to compare.",
      "Add `call` or `object`.",
    );
  }
}
