import type { Value } from "@funfair/engine/transcript";
import { step } from "./gate";

const MAX_DEPTH = 50;

function isTypedArray(value: unknown): value is Int32Array {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}

/** A method's result as plain data. `within` holds the objects around it. */
export function toValue(value: unknown, within: unknown[] = []): Value {
  step();
  if (value === undefined || value === null) return null;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (typeof value === "function") return { unusual: "a function" };
  if (typeof value !== "object") return { unusual: String(value) };
  if (within.includes(value) || within.length > MAX_DEPTH) return { unusual: "nested without end" };
  const around = [...within, value];
  const inner = (part: unknown): Value => toValue(part, around);
  if (Array.isArray(value) || isTypedArray(value) || value instanceof Set) {
    return Array.from(value as Iterable<unknown>, inner);
  }
  const fields = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(fields.map(([key, part]) => [String(key), inner(part)]));
}

/** `structuredClone`, which a `vm` context lacks, for the kinds of data that the language has. */
export function clone(value: unknown, copies: Map<unknown, unknown> = new Map()): unknown {
  if (typeof value === "function") throw new TypeError("A function cannot be cloned.");
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (isTypedArray(value)) return value.slice();
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  const inner = (part: unknown): unknown => clone(part, copies);
  const started = <Copy>(copy: Copy): Copy => {
    copies.set(value, copy);
    return copy;
  };
  if (value instanceof Map) {
    const map = started(new Map());
    for (const [key, part] of value) map.set(inner(key), inner(part));
    return map;
  }
  if (value instanceof Set) {
    const set = started(new Set());
    for (const part of value) set.add(inner(part));
    return set;
  }
  const copy = started(Array.isArray(value) ? value.slice() : {}) as Record<string, unknown>;
  for (const [key, part] of Object.entries(value)) copy[key] = inner(part);
  return copy;
}
