import { createHash } from "node:crypto";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "@funfair/support/cache-folder";
import { graderRoot } from "@funfair/support/paths";

/** Each edit of a reference leaves an entry behind, so only the newest are kept. */
const MOST_ENTRIES = 400;

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function save(folder: string, file: string, content: unknown): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const part = `${file}.${process.pid}.part`;
  writeFileSync(part, JSON.stringify(content));
  renameSync(part, file);
  const entries = readdirSync(folder).map((name) => join(folder, name));
  if (entries.length <= MOST_ENTRIES) return;
  const oldest = entries.sort((a, b) => changedAt(b) - changedAt(a)).slice(MOST_ENTRIES / 2);
  for (const entry of oldest) rmSync(entry, { force: true });
}

/** The result of some work, kept in the user's cache under all that it depends on, this build included. */
export async function cached<Result>(
  dependsOn: unknown,
  work: () => Promise<Result>,
): Promise<Result> {
  const build = [graderRoot, changedAt(join(graderRoot, "dist", "cli.js"))];
  const name = createHash("sha256")
    .update(JSON.stringify([build, dependsOn]))
    .digest("hex");
  const folder = join(cacheFolder(false), "cases");
  const file = join(folder, `${name}.json`);
  try {
    return JSON.parse(readFileSync(file, "utf8")).result;
  } catch {
    // It has not been kept, or is damaged.
  }
  const result = await work();
  try {
    save(folder, file, { result });
  } catch {
    // A cache that cannot be written only costs time.
  }
  return result;
}
