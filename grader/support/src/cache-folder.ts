import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { UserError } from "./user-error";

function inHome(): string {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const named = process.platform === "win32" ? LOCALAPPDATA : XDG_CACHE_HOME;
  const usual = process.platform === "darwin" ? join("Library", "Caches") : ".cache";
  const folder = join(named && isAbsolute(named) ? named : join(homedir(), usual), "funfair");
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
  return folder;
}

/** Code is run from this folder, so nobody else may have made it or be able to write to it. */
function inTemporary(): string {
  const uid = process.getuid?.();
  const folder = join(tmpdir(), `funfair-cache-${uid ?? "user"}`);
  mkdirSync(folder, { recursive: true, mode: 0o755 });
  const found = lstatSync(folder);
  const foreign = uid !== undefined && (found.uid !== uid || (found.mode & 0o022) !== 0);
  if (!found.isDirectory() || foreign) throw new Error(`${folder} is not this user's alone.`);
  chmodSync(folder, 0o755);
  return folder;
}

function forThisProcess(): string {
  const folder = mkdtempSync(join(tmpdir(), "funfair-cache-"));
  chmodSync(folder, 0o755);
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Where compiled code is kept. With `shared`, other accounts can read it. */
export function cacheFolder(shared: boolean): string {
  for (const place of [...(shared ? [] : [inHome]), inTemporary, forThisProcess]) {
    try {
      return place();
    } catch {
      // The next place may do.
    }
  }
  throw new UserError(
    `Grading Java needs a folder to write to, and ${tmpdir()} is not one.`,
    "Set TMPDIR (on Windows, TEMP) to a folder that you can write to.",
  );
}
