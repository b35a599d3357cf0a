import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { readDownload } from "../../src/class/download/read";
import { fillGradebook } from "../../src/class/gradebook/fill";
import { readGradebook } from "../../src/class/gradebook/read";
import { rosterOf } from "../../src/class/gradebook/roster";
import { scratch } from "../support/cli";

export function zip(files) {
  const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
  return zipSync(Object.fromEntries(Object.entries(files).map(([p, text]) => [p, bytes(text)])));
}

/** Files that each hold a program of their own. */
export function programs(...paths) {
  return Object.fromEntries(paths.map((path, at) => [path, `function main() {} // ${at}`]));
}

export function openGradebook(content, column) {
  return readGradebook(join(scratch({ "g.csv": content }), "g.csv"), { column, names: ["guess"] });
}

/** Reads a download called `dl` and fills in a gradebook, running nothing. Marks are out of 20. */
export async function onPaper(files, gradebook, markOf = (_handIn) => 10) {
  const book = gradebook && (await openGradebook(gradebook));
  const path = join(scratch({ "dl.zip": zip(files) }), "dl.zip");
  const download = await readDownload(path, {
    entryNames: ["Guess"],
    roster: book && rosterOf(book),
  });
  download.close();
  const { system, handIns } = download;
  const doubted = handIns.filter(({ doubts }) => doubts.length > 0);
  const students = handIns.map((handIn) => ({ ...handIn, mark: markOf(handIn) }));
  const held = new Map(doubted.map(({ id }) => [id, "is in doubt"]));
  const filled = book && fillGradebook(book, { system, maxScore: 20, students }, handIns, held);
  return {
    ...download,
    filled,
    /** The ids, with a question mark after each whose mark must wait. */
    who: handIns.map(({ id }) => (held.has(id) ? `${id}?` : id)).sort(),
    rows: filled?.text.trimEnd().split("\n").slice(1),
  };
}
