/** Reads `exercise.yaml` into plain data that names no other file. */
import { existsSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import type { CheckSpec, ExerciseSpec, FileSpec } from "@funfair/checks/declared";
import type { SourceText } from "@funfair/engine";
import { languages } from "@funfair/runners/languages";
import { readText } from "@funfair/support/read-text";
import { suggestion } from "@funfair/support/suggest";
import { type ExerciseDocument, readDocument } from "./document";
import { exerciseSchema, READY_SETTINGS } from "./schema";
import { checkSense, checkValues } from "./sense";
import { Mistake, type Path, validate } from "./validate";

/** Data that the schema has passed. */
type Fields = Record<string, unknown>;

/** An exercise's file, read. */
export interface ExerciseFile extends Pick<ExerciseDocument, "refuse"> {
  spec: ExerciseSpec;
  /** The data files and given source files that it names. */
  files: string[];
}

/** Fields that take one item or a list of them. */
const LISTS = [
  "needs",
  "same",
  "says",
  "writes",
  "answers",
  "throws",
  "files",
  "phrases",
  "of",
  "invalid",
  "yes",
  "no",
];

const LARGEST_FILE = 500_000;

function withLists(data: unknown, field?: string): unknown {
  if (Array.isArray(data)) return data.map((item) => withLists(item));
  if (typeof data !== "object" || data === null) return data;
  const entries = Object.entries(data).map(([name, inner]) => {
    const isList = field !== "calls" && LISTS.includes(name);
    return [name, withLists(isList ? [inner].flat() : inner, name)];
  });
  return Object.fromEntries(entries);
}

function languageNamed(name: string): string {
  const ids = languages.map(({ id }) => id);
  const found = languages.find(({ id, flag }) => [id, flag].includes(name.toLowerCase()));
  if (found) return found.id;
  const nextStep = suggestion(name, ids) || `It can be: ${ids.join(", ")}.`;
  throw new Mistake(["languages"], `there is no language "${name}".`, nextStep);
}

/** `load` gives the text of a file beside the exercise. */
function checkFrom(fields: Fields, entry: string, load: (name: string) => string): CheckSpec {
  const check = { id: fields.use, ...fields } as unknown as CheckSpec;
  if (check.use) {
    const names = Object.keys(READY_SETTINGS[check.use] ?? {}).filter((name) => name in fields);
    return { ...check, settings: Object.fromEntries(names.map((name) => [name, fields[name]])) };
  }
  const { call, object } = fields as Record<string, Fields | undefined>;
  return {
    ...check,
    answers: check.answers?.map(String),
    call: call && ({ class: entry, args: [], ...call } as unknown as CheckSpec["call"]),
    object: object && ({ class: entry, new: [], ...object } as unknown as CheckSpec["object"]),
    files: (fields.files as (string | FileSpec)[] | undefined)?.map((file) =>
      typeof file === "string" ? { name: file, text: load(file) } : file,
    ),
  };
}

function givenFrom(
  paths: readonly string[],
  load: (name: string) => string,
): ExerciseSpec["given"] {
  const given: Record<string, SourceText[]> = {};
  for (const path of paths) {
    const { base, name, ext } = parse(path);
    const language = languages.find(({ extensions }) => extensions.includes(ext));
    if (!language) {
      throw new Mistake(
        ["given"],
        `${path} is not a source file.`,
        "Give data to a check with `files`.",
      );
    }
    const text = load(path).replaceAll("\r\n", "\n");
    given[language.id] = [...(given[language.id] ?? []), { path: base, name, text }];
  }
  return given;
}

function specFrom(data: unknown, load: (name: string, path: Path) => string): ExerciseSpec {
  validate(exerciseSchema, data);
  const top = withLists(data) as Record<"id" | "entry", string> & Fields;
  const { id, entry, title = id, summary = title } = top;
  const checks: CheckSpec[] = [];
  for (const [at, fields] of (top.checks as Fields[]).entries()) {
    const path = ["checks", at];
    checkValues(fields, path);
    const check = checkFrom(fields, entry, (name) => load(name, [...path, "files"]));
    // A ready check that types lines takes those of an earlier check, unless it has its own.
    if (check.use && "type" in (READY_SETTINGS[check.use] ?? {})) {
      // A public check must not give a hidden one's lines away.
      check.type ??= checks.find(({ type, hidden }) => type && (check.hidden || !hidden))?.type;
    }
    checkSense(check, ["builds", "names", ...checks.map((each) => each.id)], path);
    checks.push(check);
  }
  const listIn = (field: string): string[] => [top[field] ?? []].flat() as string[];
  return {
    version: 1,
    id,
    title: String(title),
    summary: String(summary),
    entry,
    languages: top.languages ? listIn("languages").map(languageNamed) : undefined,
    given: givenFrom(listIn("given"), (name) => load(name, ["given"])),
    checks,
  };
}

/** Reads an exercise's file. A mistake in it is a `UserError` that gives its line. */
export function readExerciseFile(file: string): ExerciseFile {
  const { data, refuse } = readDocument(file);
  const files: string[] = [];
  function load(name: string, path: Path): string {
    const beside = join(dirname(file), name);
    if (!existsSync(beside)) {
      throw new Mistake(
        path,
        `there is no file ${name}.`,
        `Put it in ${dirname(file)}, or give its path from there.`,
      );
    }
    if (statSync(beside).size > LARGEST_FILE) {
      throw new Mistake(path, `${name} is too large.`, `Keep it under ${LARGEST_FILE / 1000} KB.`);
    }
    files.push(beside);
    return readText(beside, "file");
  }
  try {
    return { spec: specFrom(data, load), files, refuse };
  } catch (error) {
    throw error instanceof Mistake ? refuse(error.path, error.problem, error.nextStep) : error;
  }
}
