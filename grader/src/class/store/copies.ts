import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Submission } from "@funfair/engine/language";
import { writeAtomically } from "./atomic";
import { readJson } from "./read-json";

/** A submission as plain data, with its language given by id. */
export type StoredSubmission = Omit<Submission, "language"> & { language?: string };

/** The key under which these bytes are kept. */
export function copyKey(content: Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}

/** Copies of what the marks rest on: source, gradebook exports and markers' files. */
export class Copies {
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  /** Resolves to the copy's key, which is a hash of its content. A damaged copy is mended. */
  async keep(content: Buffer): Promise<string> {
    const key = copyKey(content);
    const path = this.pathOf(key);
    if (!existsSync(path) || !readFileSync(path).equals(content)) {
      await writeAtomically(path, [content]);
    }
    return key;
  }

  keepSubmission(submission: StoredSubmission): Promise<string> {
    return this.keep(Buffer.from(JSON.stringify(submission)));
  }

  /** It is read each time that it is needed, so that a class's source is never all in memory. */
  submission(key: string): StoredSubmission | undefined {
    return readJson<StoredSubmission>(this.pathOf(key)) as StoredSubmission | undefined;
  }

  pathOf(key: string): string {
    return join(this.folder, key);
  }
}
