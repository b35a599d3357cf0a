import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { writeAtomically } from "./atomic";
import type { Fact } from "./facts";

const VERSION = 1;
const FILE_NAME = /^\d{14}-[\da-f]{8}\.json$/;

/** Facts that were saved together. */
export interface JournalFile {
  version: number;
  /** When, in UTC. */
  at: string;
  facts: Fact[];
}

/**
 * The facts of a marks folder, oldest first. Each append is a new file with a name of its own, and
 * no file is ever changed, so the journals of two copies are merged by putting their files together.
 */
export class Journal {
  private latest = 0;
  private readonly known = new Set<string>();

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  /** The files that have not been read or written through this object yet. */
  *read(): Iterable<JournalFile> {
    const names = readdirSync(this.folder).filter((name) => FILE_NAME.test(name));
    for (const name of names.filter((each) => !this.known.has(each)).sort()) {
      this.known.add(name);
      this.latest = Math.max(this.latest, Number.parseInt(name, 10));
      yield readFile(join(this.folder, name));
    }
  }

  /** Saves all of the facts or none. They come after those read, even if the clock was set back. */
  async append(facts: Fact[]): Promise<void> {
    this.latest = Math.max(Date.now(), this.latest + 1);
    const name = `${String(this.latest).padStart(14, "0")}-${randomBytes(4).toString("hex")}.json`;
    const file: JournalFile = { version: VERSION, at: new Date().toISOString(), facts };
    this.known.add(name);
    await writeAtomically(join(this.folder, name), JSON.stringify(file), { durable: true });
  }
}

function readFile(path: string): JournalFile {
  const text = readFileSync(path, "utf8");
  let file: JournalFile;
  try {
    file = JSON.parse(text);
  } catch {
    throw new UserError(
      `${path} is damaged, and it is part of the record of these marks.`,
      "Restore it from a backup, or add --fresh to start over.",
    );
  }
  if (file.version === VERSION) return file;
  throw new UserError(`${path} was written by a newer Funfair.`, "Use that one.");
}
