import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Result } from "@funfair/engine/result";
import { writeAtomically } from "./atomic";
import { readJson } from "./read-json";

/** Verdicts, saved as they come: one file each, under a hash of all that they depend on. */
export class SavedResults {
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  /** A file that is damaged counts as missing, and so is graded again. */
  find(key: string): Result | undefined {
    const saved = readJson<Result>(this.pathOf(key));
    return saved?.version === 1 && Array.isArray(saved.checks) ? (saved as Result) : undefined;
  }

  save(key: string, result: Result): Promise<void> {
    return writeAtomically(this.pathOf(key), JSON.stringify(result));
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
