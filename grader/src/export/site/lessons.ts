import { existsSync } from "node:fs";
import { join } from "node:path";
import { partsOf } from "@funfair/engine/score";
import { typescript } from "@funfair/runners/typescript/index";
import { decodeText } from "@funfair/support/decode";
import { readText } from "@funfair/support/read-text";
import type { Lesson, WorkFile } from "@funfair/workbench/lesson";
import type { Listing } from "@funfair/workbench/site/pages";
import type { FoundAssignment } from "../../exercises";
import { offeredLanguages } from "../../exercises/offered-languages";
import { ownFilesOfNewFolder } from "../../kit/new-folder";
import type { Order } from "../order";
import { linkedModules } from "./linked-modules";

/** An exercise with no starter in any language opens with an empty file. */
export function runsInBrowser(assignment: FoundAssignment): boolean {
  const offered = offeredLanguages(assignment);
  if (offered.length > 0) return offered.includes(typescript);
  return partsOf(assignment).every((it) => it.exercise.languages?.includes(typescript.id) ?? true);
}

export function listingOf({ assignment }: Order): Listing {
  const { id, title, summary, folder } = assignment;
  const readme = join(folder, "README.md");
  return {
    id,
    title,
    summary,
    handout: existsSync(readme) ? readText(readme, "handout") : "",
    runsHere: runsInBrowser(assignment),
    others: offeredLanguages(assignment).filter((language) => language !== typescript),
  };
}

/** The pool is the one in the order, from which the hidden checks have been left out. */
function checksIn({ assignment: { declared, module }, carried, files }: Order): Lesson["own"] {
  const pool = declared && files.find(({ path }) => path === carried.own?.entry);
  if (pool) return { pool: JSON.parse(new TextDecoder().decode(pool.bytes)) };
  return module && linkedModules(module);
}

export function lessonOf(order: Order): Lesson {
  const { assignment, carried } = order;
  const parts = partsOf(assignment).map(({ exercise }) => exercise);
  const given = parts.flatMap((part) => part.given?.[typescript.id] ?? []);
  const files = ownFilesOfNewFolder(assignment, typescript)
    .filter(({ path }) => path !== "README.md" && !given.some((file) => file.path === path))
    .map(({ path, bytes }) => ({ path, text: decodeText(Buffer.from(bytes)) }))
    .map(({ path, text }) => ({ path, text: text.replaceAll("\r\n", "\n") }));
  const blank = offeredLanguages(assignment).length > 0 ? [] : parts;
  const isEntry = ({ path }: WorkFile): number =>
    Number(parts.some(({ entry }) => path === `${entry}.ts`));
  const starters = [assignment, ...parts].map(({ id, starters }) => [
    id,
    { [typescript.id]: starters?.[typescript.id] ?? [] },
  ]);
  return {
    version: 1,
    id: assignment.id,
    files: [...blank.map(({ entry }) => ({ path: `${entry}.ts`, text: "" })), ...files].sort(
      (a, b) => isEntry(b) - isEntry(a),
    ),
    given: [...new Map(given.map(({ path, text }) => [path, { path, text }])).values()],
    starters: Object.fromEntries(starters),
    rubric: carried.rubric,
    hiddenPoints: carried.hiddenPoints ?? 0,
    own: checksIn(order),
  };
}
