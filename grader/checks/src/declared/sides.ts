/** What the reference compares as it runs, as told by a copy that prints both sides each time. */
import { type Program, printed } from "@funfair/engine";
import { groupBy } from "../answers/groups";
import { readNumbers } from "../text/numbers";
import { caseReader, type Given, typedLines } from "./given";
import { optionsFor } from "./outcome";
import type { CheckSpec } from "./spec";
import type { Draw } from "./values";

/** The comparisons of a reference. Each is known by its place in `kinds`. */
export interface Comparisons {
  /** Rounding up counts as one, between a value and the nearest whole number. */
  kinds: readonly ("order" | "equality" | "ceiling")[];
  /** A copy that prints the mark, the comparison's number and its two sides whenever it makes one. */
  showing: Program;
  /** A copy in which the right sides of these comparisons are a hair more (1) or less (-1). */
  tilted(signs: ReadonlyMap<number, number>): Promise<Program | undefined>;
}

/** What begins a line that shows a comparison. */
export const SIDES_MARK = "@@";

/** The two numbers of a comparison, one time that it was made. */
export interface Sides {
  left: number;
  right: number;
}

/** One case, with what each comparison was given in it. */
export interface Observed {
  draw: Draw;
  /** The numbers that the case gives the program. */
  inputs: number[];
  sides: Map<number, Sides[]>;
}

/** A long run is only followed this far, so that its printing stays small. */
const MOST_STEPS = 3000;

const SHOWN = new RegExp(String.raw`${SIDES_MARK} (\d+) (\S+) (\S+)$`, "gm");

function inputsOf({ lines, args = [], files = {}, calls = [] }: Given): number[] {
  const passed = calls.map((call) => JSON.stringify(call.args));
  const text = [...lines.flat(), ...args, ...Object.values(files), ...passed].join(" ");
  return readNumbers(text, "list").map(({ value }) => value);
}

/** Runs cases on the copy that shows its comparisons, each case once. */
export class Observer {
  private readonly known = new Map<string, Observed>();
  private readonly givenOf: (draw: Draw) => Given;

  constructor(
    private readonly check: CheckSpec,
    readonly comparisons: Comparisons,
  ) {
    this.givenOf = caseReader(check);
  }

  /** Every case so far, in the order that they were run. */
  get all(): Observed[] {
    return [...this.known.values()];
  }

  /** What the comparisons are given in one case. */
  async observe(draw: Draw): Promise<Observed> {
    const given = this.givenOf(draw);
    const key = JSON.stringify(given);
    const observed = this.known.get(key) ?? {
      draw,
      inputs: inputsOf(given),
      sides: await this.sidesIn(given),
    };
    this.known.set(key, observed);
    return observed;
  }

  private async sidesIn(given: Given): Promise<Observed["sides"]> {
    const { showing, kinds } = this.comparisons;
    const options = { ...optionsFor(this.check, given), lines: typedLines(given) };
    const { events } = await showing.run({ ...options, steps: MOST_STEPS });
    const all = [...printed(events).matchAll(SHOWN)].map((match) => {
      const [id, left, right] = match.slice(1).map(Number) as [number, number, number];
      return { id, left, right: kinds[id] === "ceiling" ? Math.round(right) : right };
    });
    return groupBy(
      all.filter(({ left, right }) => Number.isFinite(left - right)),
      ({ id }) => id,
    );
  }
}

/** One boundary: a comparison, or one limit of a comparison that goes through a table of them. */
export interface Boundary {
  id: number;
  limit?: number;
}

/** How far a case is from a boundary, where it comes closest; `NaN` if it is never compared with it. */
export function gapIn({ sides }: Observed, { id, limit }: Boundary): number {
  const gaps = (sides.get(id) ?? [])
    .filter(({ left, right }) => limit === undefined || left === limit || right === limit)
    .map(({ left, right }) => left - right);
  return gaps.reduce((least, gap) => (Math.abs(least) <= Math.abs(gap) ? least : gap), Number.NaN);
}

/** How a comparison's side comes about, as far as these cases show. */
export function originOf(
  cases: readonly Observed[],
  id: number,
  side: keyof Sides,
): "constant" | "input" | "worked out" {
  const uses = cases.flatMap(({ sides, inputs }) =>
    (sides.get(id) ?? []).map((each) => ({ value: each[side], inputs })),
  );
  if (uses.every(({ value }) => value === uses[0]?.value)) return "constant";
  return uses.every(({ value, inputs }) => inputs.includes(value)) ? "input" : "worked out";
}
