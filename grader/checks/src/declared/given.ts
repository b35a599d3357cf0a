import type { Call, Value } from "@funfair/engine";
import { sum } from "../lists";
import type { CheckSpec, ValueSpec } from "./spec";
import { type Draw, type Shape, shapeOf, valuesOf } from "./values";

/** What one case gives the program. */
export interface Given {
  /** The lines to type, each as its values. */
  lines: string[][];
  args?: string[];
  files?: Record<string, string>;
  calls?: Call[];
}

const LONGEST_SEQUENCE = 10;

/** Names of methods that only look at an object. */
const LOOKS = /^(get|is|has|to|size|length|count|peek)/;

function usesOther({ object }: CheckSpec): boolean {
  return JSON.stringify(object?.calls ?? {}).includes('{"object":"other"}');
}

/** The calls that show an object's state: those that take nothing and, by their names, only look. */
export function looksAt({ object }: CheckSpec, on: string): Call[] {
  const bare = Object.entries(object?.calls ?? {}).flatMap(([name, args]) =>
    args.length === 0 ? [name] : [],
  );
  const looking = bare.filter((name) => LOOKS.test(name));
  const owner = object?.class ?? "";
  return (looking.length > 0 ? looking : bare).map((method) => ({ owner, method, args: [], on }));
}

/** A repeat among a method's arguments can only mean an array. */
function argumentsOf(args: readonly ValueSpec[]): ValueSpec[] {
  return args.map((arg) =>
    arg !== null && typeof arg === "object" && "repeat" in arg ? [arg] : arg,
  );
}

/** Two sets of a constructor's arguments, and steps that each have a target, a method and its arguments. */
function sequenceOf(check: CheckSpec): ValueSpec {
  const { object } = check;
  if (!object) return [];
  const made = argumentsOf(object.new);
  const target = usesOther(check) ? { "one-of": ["a", "b"] } : "a";
  const steps = Object.entries(object.calls).map(([name, args]) => [
    target,
    name,
    argumentsOf(args),
  ]);
  const sequence: ValueSpec = { repeat: [0, LONGEST_SEQUENCE], of: [{ "one-of": steps }] };
  const second: ValueSpec = usesOther(check) ? made : [{ repeat: [0, 1], of: [made] }];
  return [made, second, steps.length > 0 ? [sequence] : []];
}

/** The shape of a check's cases. */
export function shapeOfCases(check: CheckSpec): Shape {
  const { type = [], args = [], files = [], call } = check;
  const generated = files.map((file) => ("lines" in file ? file.lines : []));
  return shapeOf([type, args, generated, argumentsOf(call?.args ?? []), sequenceOf(check)]);
}

function callsOn(check: CheckSpec, owner: string, [first, second, steps]: Value[][]): Call[] {
  const names = usesOther(check) ? ["a", "b"] : ["a"];
  const made = names.map((keep, at): Call => {
    return { owner, method: "new", args: (at === 0 ? first : second) ?? [], keep };
  });
  const called = (steps as [string, string, Value[]][]).map(([on, method, args]): Call => {
    const kept: Record<string, string> = { self: on, other: on === "a" ? "b" : "a" };
    const resolved = (arg: Value): Value => {
      if (Array.isArray(arg)) return arg.map(resolved);
      return arg && typeof arg === "object" ? { object: kept[String(arg.object)] ?? on } : arg;
    };
    return { owner, method, on, args: args.map(resolved) };
  });
  // An instance that is made last, and only looked at, shows a field that is static by mistake.
  const onlookers = (usesOther(check) ? [] : (second as Value[][])).map(
    (args): Call => ({ owner, method: "new", args, keep: "b" }),
  );
  const looked = onlookers.length > 0 ? ["a", "b"] : names;
  return [...made, ...called, ...onlookers, ...looked.flatMap((name) => looksAt(check, name))];
}

function wordsIn(value: Value): string[] {
  return Array.isArray(value) ? value.flatMap(wordsIn) : [String(value ?? "")];
}

/** Gives the function that turns a draw of a check into its case. */
export function caseReader(check: CheckSpec): (draw: Draw) => Given {
  const shape = shapeOfCases(check);
  const { files, writes, call, object } = check;
  return (draw) => {
    const [type = [], args = [], generated = []] = valuesOf(shape, draw, true)[0] as Value[][];
    const given: Given = { lines: type.map(wordsIn) };
    if (check.args) given.args = args.flatMap(wordsIn);
    if (files || writes) {
      const textOf = (lines: Value[]): string =>
        lines.map((line) => `${wordsIn(line).join(" ")}\n`).join("");
      given.files = Object.fromEntries(
        (files ?? []).map((file, at) => [
          file.name,
          "text" in file ? file.text : textOf(generated[at] as Value[]),
        ]),
      );
    }
    if (!call && !object) return given;
    const [passed = [], sequence = []] = (valuesOf(shape, draw, false)[0] as Value[][]).slice(3);
    if (call) given.calls = [{ owner: call.class, method: call.method, args: passed }];
    if (object) given.calls = callsOn(check, object.class, sequence as Value[][]);
    return given;
  };
}

/** The lines of a case as they are typed. */
export function typedLines({ lines }: Given): string[] {
  return lines.map((values) => values.join(" "));
}

/** Sorts cases so that those with the fewest values, and then the smallest, come first. */
export function smallestFirst<Case>(
  cases: readonly Case[],
  givenOf: (each: Case) => Given,
): Case[] {
  const sized = cases.map((each) => {
    const pieces = JSON.stringify(givenOf(each)).match(/[\d.]+|\p{L}+/gu) ?? [];
    const bulk = sum(pieces.map((piece) => (/\d/.test(piece) ? +piece || 0 : piece.length)));
    return { each, count: pieces.length, bulk };
  });
  return sized.sort((a, b) => a.count - b.count || a.bulk - b.bulk).map(({ each }) => each);
}
