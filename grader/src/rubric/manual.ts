import type { ManualItem } from "@funfair/engine/result";
import type { Setting } from "./document";
import { badValue, known } from "./refusals";
import { readPoints } from "./values";

const EXAMPLE = "style: { points: 5, rule: Names help the reader }";

/** The ids of the questions that `grade` itself puts to markers. */
const RESERVED = /^(whole-upload|days-late|days-after-\d.*)$/;

function readItem(item: Setting): ManualItem {
  const read: Partial<ManualItem> = {};
  for (const field of item.inner(EXAMPLE)) {
    if (read.rule && field.text === "" && !/^points$/i.test(field.name)) {
      throw field.refuse("a comma ends the rule here.", "Put the whole rule in quotation marks.");
    }
    if (known(field, ["points", "rule"], "part of a manual item") === "rule") {
      read.rule = field.text;
      continue;
    }
    const points = readPoints(field.text);
    if (typeof points !== "number") throw badValue(field, "Give a number, such as 5 or 2.5.");
    read.points = points;
  }
  const { points, rule } = read;
  if (points !== undefined && rule) return { points, rule };
  throw item.refuse(
    `"${item.name}" has no ${points === undefined ? "points" : "rule"}.`,
    `Write it like this: ${EXAMPLE}`,
  );
}

/** The items that a marker scores, by id. `checks` are the ids that the exercise has taken. */
export function readManual(
  section: Setting,
  checks: readonly string[],
): Record<string, ManualItem> {
  const items = new Map<string, ManualItem>();
  for (const item of section.inner(`manual: { ${EXAMPLE} }`)) {
    const id = item.name.toLowerCase().replace(/[\s_]+/g, "-");
    if (!/^[a-z][a-z\d-]*$/.test(id)) {
      throw item.refuse(
        `"${item.name}" cannot name a manual item.`,
        "Begin with a letter, and use only a to z, digits and hyphens.",
      );
    }
    if (checks.includes(id) || items.has(id) || RESERVED.test(id) || id in Object.prototype) {
      throw item.refuse(`the name "${id}" is taken.`, "Give the manual item another.");
    }
    items.set(id, readItem(item));
  }
  return Object.fromEntries(items);
}
