import { listed } from "@funfair/checks";
import { suggestion } from "@funfair/support/suggest";
import { stringify } from "yaml";
import { type Schema, value as valueSchema } from "./schema";

/** The way to a value in the file, by field names and positions in lists. */
export type Path = readonly (string | number)[];

/** Something wrong with the file. */
export class Mistake extends Error {
  constructor(
    readonly path: Path,
    readonly problem: string,
    readonly nextStep: string,
  ) {
    super(problem);
  }
}

const KINDS: Readonly<Record<string, string>> = {
  object: "a set of fields",
  array: "a list",
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  null: "empty",
};

function fits({ type, enum: allowed }: Schema, data: unknown): boolean {
  if (allowed) return typeof data !== "object";
  if (type === "integer") return Number.isInteger(data);
  if (type === "number") return Number.isFinite(data);
  return type === (Array.isArray(data) ? "array" : data === null ? "null" : typeof data);
}

function nameAt(path: Path): string {
  const name = path.findLast((step) => typeof step === "string");
  if (name === undefined) return "the file";
  return typeof path.at(-1) === "number" ? `an item of "${name}"` : `"${name}"`;
}

function example(schema: Schema): string {
  const [first] = [schema, ...(schema.anyOf ?? [])].flatMap((it) => it.examples ?? it.enum ?? []);
  if (first === undefined)
    return schema.description ?? "The manual's page on exercise.yaml shows how.";
  return `For example: ${stringify(first, { collectionStyle: "flow" }).trim()}`;
}

function notAmong(path: Path, problem: string, word: unknown, names: readonly string[]): Mistake {
  const choices = `It can be: ${names.join(", ")}.`;
  return new Mistake(path, problem, `${suggestion(String(word), names)} ${choices}`.trim());
}

/** The alternative that the author meant: it has this kind of value, and the field that marks it. */
function meant(schema: Schema, data: unknown, path: Path): Schema {
  const options = (schema.anyOf ?? []).flatMap((it) => (it.$ref ? (valueSchema.anyOf ?? []) : it));
  const fitting = options.filter((option) => fits(option, data));
  const [first] = fitting;
  if (!first) {
    const kinds = options.flatMap((it) => it.enum ?? KINDS[it.type ?? ""] ?? []);
    const problem = `${nameAt(path)} must be ${listed([...new Set(kinds)])}.`;
    throw new Mistake(path, problem, example(schema));
  }
  if (first.type !== "object" || fitting.length === 1) return first;
  const given = data as Record<string, unknown>;
  const markOf = ({ required = [] }: Schema): string => required[0] ?? "";
  const valuesOf = (it: Schema): unknown[] | undefined => it.properties?.[markOf(it)]?.enum;
  const marked = fitting.filter((option) => markOf(option) in given);
  const [likeliest] = marked;
  if (likeliest) {
    const mark = markOf(likeliest);
    const rivals = marked.filter((option) => markOf(option) === mark);
    const exact = rivals.find((option) => valuesOf(option)?.includes(given[mark]) ?? true);
    if (exact) return exact;
    const names = rivals.flatMap((option) => valuesOf(option) ?? []).map(String);
    throw notAmong([...path, mark], `"${mark}" cannot be "${given[mark]}".`, given[mark], names);
  }
  const known = [...new Set(fitting.flatMap(({ properties = {} }) => Object.keys(properties)))];
  const marks = [...new Set(fitting.map(markOf))];
  const odd = Object.keys(given).find((name) => !known.includes(name));
  if (odd) throw notAmong([...path, odd], `there is no field "${odd}" here.`, odd, known);
  const problem = `${nameAt(path)} needs ${listed(marks.map((mark) => `"${mark}"`))}.`;
  throw new Mistake(path, problem, example(schema));
}

function validateFields(schema: Schema, data: Record<string, unknown>, path: Path): void {
  const { properties = {}, additionalProperties: others, required = [] } = schema;
  for (const [name, inner] of Object.entries(data)) {
    const own = Object.hasOwn(properties, name) ? properties[name] : others;
    if (own) validate(own, inner, [...path, name]);
    else if (inner === null && path.length > 0 && name.includes(" ")) {
      const nextStep = "Within { }, put quotes around a text that holds a comma.";
      throw new Mistake([...path, name], `there is no field "${name}" here.`, nextStep);
    } else {
      throw notAmong(
        [...path, name],
        `there is no field "${name}" here.`,
        name,
        Object.keys(properties),
      );
    }
  }
  const missing = required.find((name) => !(name in data));
  if (!missing) return;
  throw new Mistake(
    path,
    `${nameAt(path)} needs "${missing}".`,
    example(properties[missing] ?? {}),
  );
}

/** Throws a `Mistake` for the first thing in the data that a schema does not allow. */
export function validate(schema: Schema, data: unknown, path: Path = []): void {
  if (schema.$ref) validate(valueSchema, data, path);
  else if (schema.anyOf) validate(meant(schema, data, path), data, path);
  else validateOne(schema, data, path);
}

function validateOne(schema: Schema, data: unknown, path: Path): void {
  const refuse = (must: string): never => {
    throw new Mistake(path, `${nameAt(path)} must ${must}.`, example(schema));
  };
  const { type = "", minimum, maximum, minItems = 0, maxItems, pattern, items } = schema;
  if (schema.enum) {
    if (schema.enum.includes(data as string)) return;
    const problem = `${nameAt(path)} cannot be ${JSON.stringify(data)}.`;
    throw notAmong(path, problem, data, schema.enum.map(String));
  }
  if (!fits(schema, data)) refuse(`be ${KINDS[type]}`);
  if (type === "object") validateFields(schema, data as Record<string, unknown>, path);
  if (minimum !== undefined && (data as number) < minimum) refuse(`be at least ${minimum}`);
  if (maximum !== undefined && (data as number) > maximum) refuse(`be at most ${maximum}`);
  if (pattern && !new RegExp(pattern).test(data as string)) refuse(`not be written as "${data}"`);
  if (!Array.isArray(data) || !items) return;
  if (data.length < minItems || data.length > (maxItems ?? data.length)) {
    refuse(maxItems ? `have ${maxItems} items` : "not be empty");
  }
  for (const [at, item] of data.entries()) validate(items, item, [...path, at]);
}
