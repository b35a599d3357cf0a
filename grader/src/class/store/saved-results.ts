import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Submission } from "@funfair/engine/language";
import type { Result } from "@funfair/engine/result";
import { writeAtomically } from "./atomic";
import { digest } from "./digest";
import { readJson } from "./read-json";

/** Verdicts, saved as they come: one file each, named for all that they depend on. */
export class SavedResults {
  /** `circumstances` is everything but the submission that could change a verdict. */
  constructor(
    private readonly folder: string,
    private readonly circumstances: unknown,
  ) {
    mkdirSync(folder, { recursive: true });
  }

  keyOf({ language, files, leftOut }: Submission): string {
    return digest([this.circumstances, language?.id, files, leftOut]);
  }

  /** A file that is damaged counts as missing, and so is graded again. */
  find(key: string): Result | undefined {
    const saved = readJson<Result>(this.pathOf(key));
    return saved?.version === 1 && Array.isArray(saved.checks) ? (saved as Result) : undefined;
  }

  save(key: string, result: Result): Promise<void> {
    return writeAtomically(this.pathOf(key), JSON.stringify(result));
  }

  /** Forgets what no submission needs any more. */
  keepOnly(keys: Iterable<string>): void {
    const kept = new Set([...keys].map((key) => this.pathOf(key)));
    for (const name of readdirSync(this.folder)) {
      if (!kept.has(join(this.folder, name))) rmSync(join(this.folder, name), { force: true });
    }
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
