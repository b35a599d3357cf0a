/**
 * Languages and methods round a half in different ways: 72.25 is 72.3 in Java and 72.2 in Python.
 * `same: numbers` takes either. A text, a file or a result must be the same, so it has no such cases.
 */
import { readNumbers } from "../text/numbers";
import type { Played } from "./cases";
import { outcomeIfSound, type Reference } from "./outcome";
import type { Outcome } from "./recording";
import type { CheckSpec } from "./spec";

/** Nobody rounds a result to more decimals than this. */
const MOST_DECIMALS = 6;

/** At least this share of the cases must be left. */
const FEWEST_KEPT = 0.25;

function numbersOf({ texts, files = {}, returns = [] }: Outcome) {
  const results = returns.map((each) => JSON.stringify([each?.value, each?.args]));
  return readNumbers([...texts, ...Object.values(files), ...results].join("\n"), "point");
}

type Rounding = "none" | "plain" | "half" | "whole half";

/** How each of an outcome's numbers was rounded. */
function roundingsIn(outcome: Outcome, unrounded: Outcome): Rounding[] {
  const [shown, exact] = [numbersOf(outcome), numbersOf(unrounded)];
  if (shown.length !== exact.length) return [];
  return shown.map(({ value, decimals }, at) => {
    const exactPlaces = -Math.log10(2 * Math.abs(value - (exact[at]?.value ?? value)));
    const places = Math.round(exactPlaces);
    if (!(places <= MOST_DECIMALS)) return "none";
    if (Math.abs(exactPlaces - places) > 1e-5 || places < decimals) return "plain";
    return places === 0 ? "whole half" : "half";
  });
}

/** The cases in which the reference rounds no half, unless that would leave too few. */
export async function withoutHalves(
  check: CheckSpec,
  reference: Reference,
  cases: Played[],
): Promise<Played[]> {
  const { same, writes, call, object } = check;
  const isLiteral = same
    ? same.some((it) => typeof it === "string" && it !== "numbers")
    : call || object;
  const program = isLiteral || writes ? await reference.unrounded() : undefined;
  if (!program) return cases;
  const roundings: Rounding[][] = [];
  const copy = { ...reference, program, unrounded: async () => undefined };
  for (const { given, outcome } of cases) {
    roundings.push(roundingsIn(outcome, (await outcomeIfSound(check, copy, given)) ?? outcome));
  }
  // Where nothing but halves is rounded to a whole number, those are what the check is about.
  const unfair = roundings.flat().includes("plain") ? ["half", "whole half"] : ["half"];
  const kept = cases.filter((_, at) => !roundings[at]?.some((each) => unfair.includes(each)));
  return kept.length >= FEWEST_KEPT * cases.length ? kept : cases;
}
