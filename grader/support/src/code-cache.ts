import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { cacheFolder } from "./cache-folder";

const DIGEST_BYTES = 32;

/** A script, and a way to keep the functions that V8 has compiled for it so far. */
export interface CachedScript {
  script: Script;
  /** Does nothing when the cache was last written for the same purpose. It never throws. */
  save(): void;
}

function digest(...parts: (string | Buffer)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
}

/** Where this user's bytecode for a script is kept; `undefined` if no folder can be written to. */
export function usualCacheFile(name: string): string | undefined {
  try {
    return join(cacheFolder(false), `${name}.bytecode`);
  } catch {
    return undefined;
  }
}

function readOrEmpty(file = ""): Buffer {
  try {
    return readFileSync(file);
  } catch {
    return Buffer.alloc(0);
  }
}

/**
 * Compiles a script with the bytecode that an earlier process left in `cacheFile`: Node 20 has no
 * compile cache of its own. V8 trusts such data blindly, so the file begins with a seal over its
 * format's version, this Node, the source and the bytecode. The digest of its purpose follows.
 */
export function cachedScript(
  path: string,
  cacheFile: string | undefined,
  purpose: string,
): CachedScript {
  const source = readFileSync(path);
  const seal = (code: Buffer): Buffer => digest("1", process.version, process.arch, source, code);
  const stored = readOrEmpty(cacheFile);
  const code = stored.subarray(2 * DIGEST_BYTES);
  const sound = seal(code).equals(stored.subarray(0, DIGEST_BYTES));
  const samePurpose = digest(purpose).equals(stored.subarray(DIGEST_BYTES, 2 * DIGEST_BYTES));
  const cachedData = sound ? code : undefined;
  const script = new Script(source.toString(), { filename: path, cachedData });

  let isSaved = sound && samePurpose && !script.cachedDataRejected;

  function save(): void {
    if (isSaved || !cacheFile) return;
    isSaved = true;
    const unfinished = `${cacheFile}.${process.pid}`;
    try {
      const compiled = script.createCachedData();
      writeFileSync(unfinished, Buffer.concat([seal(compiled), digest(purpose), compiled]));
      renameSync(unfinished, cacheFile);
    } catch {
      // The next start is only slower.
      if (existsSync(unfinished)) rmSync(unfinished);
    }
  }

  return { script, save };
}
