/**
 * A case is stored and shrunk as a draw: whole numbers in nested lists, one for each choice that its
 * values need. `valuesOf` turns a draw back into those values.
 */
import type { Value } from "@funfair/engine";
import fc, { type Arbitrary } from "fast-check";
import type { Range, ValueSpec } from "./spec";

/** The choices that make one case. */
export type Draw = number | Draw[];

/** What a value can be, with the spelling of the file left behind. */
export type Shape =
  | { kind: "fixed"; value: Value }
  /** Its range counts in units of the last decimal. */
  | { kind: "number"; range: Range; places?: number }
  | { kind: "word"; range: Range }
  | { kind: "list"; items: Shape[] }
  | { kind: "choice"; options: Shape[] }
  | { kind: "repeat"; range: Range; item: Shape; count?: boolean; oneLine?: boolean };

/** The letters of a generated word. Shrinking leads to the first. */
export const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

const USUAL_PLACES = 2;

/** The shape of a value of the file. */
export function shapeOf(spec: ValueSpec): Shape {
  if (spec === null || typeof spec !== "object") return { kind: "fixed", value: spec };
  if ("int" in spec) return { kind: "number", range: spec.int };
  if ("decimal" in spec) {
    const { decimal, places = USUAL_PLACES } = spec;
    const units = (end: number): number => Number((end * 10 ** places).toFixed(6));
    const range: Range = [Math.ceil(units(decimal[0])), Math.floor(units(decimal[1]))];
    return { kind: "number", range, places };
  }
  if ("word" in spec) return { kind: "word", range: spec.word };
  if ("one-of" in spec) return { kind: "choice", options: spec["one-of"].map(shapeOf) };
  if ("object" in spec) return { kind: "fixed", value: { object: spec.object } };
  if ("lines" in spec) return { kind: "repeat", range: [1, 1], item: shapeOf(spec.lines) };
  if (!("repeat" in spec)) return { kind: "list", items: spec.map(shapeOf) };
  const { repeat: range, of, count, "one-line": oneLine } = spec;
  return { kind: "repeat", range, item: shapeOf(of), count, oneLine };
}

/** Every draw of a shape. It has no `map`, so fast-check can shrink a draw that it did not make. */
export function drawsOf(shape: Shape): Arbitrary<Draw> {
  const several = (item: Arbitrary<Draw>, [minLength, maxLength]: Range): Arbitrary<Draw> =>
    fc.array(item, { minLength, maxLength });
  switch (shape.kind) {
    case "fixed":
      return fc.nat(0);
    case "number":
      return fc.integer({ min: shape.range[0], max: shape.range[1] });
    case "word":
      return several(fc.nat(LETTERS.length - 1), shape.range);
    case "list":
      return fc.tuple(...shape.items.map(drawsOf));
    case "choice":
      return fc.tuple(fc.nat(shape.options.length - 1), ...shape.options.map(drawsOf));
    case "repeat":
      return several(drawsOf(shape.item), shape.range);
  }
}

/** What a draw adds to the list that it is in. As text, a decimal keeps all its places. */
export function valuesOf(shape: Shape, draw: Draw, asText: boolean): Value[] {
  const parts = draw as Draw[];
  switch (shape.kind) {
    case "fixed":
      return [shape.value];
    case "number": {
      const value = (draw as number) / 10 ** (shape.places ?? 0);
      return [asText ? value.toFixed(shape.places ?? 0) : value];
    }
    case "word":
      return [parts.map((letter) => LETTERS[letter as number]).join("")];
    case "list":
      return [shape.items.flatMap((item, at) => valuesOf(item, parts[at] as Draw, asText))];
    case "choice": {
      const chosen = parts[0] as number;
      return valuesOf(shape.options[chosen] as Shape, parts[chosen + 1] as Draw, asText);
    }
    case "repeat": {
      const items = parts.flatMap((part) => valuesOf(shape.item, part, asText).flat());
      return [...(shape.count ? [parts.length] : []), ...(shape.oneLine ? [items] : items)];
    }
  }
}
