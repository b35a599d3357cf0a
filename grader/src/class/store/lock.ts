import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { UserError } from "@funfair/support/user-error";
import { readJson } from "./read-json";

interface Holder {
  version: 1;
  pid: number;
  host: string;
  /** The machine's uptime then, which a restart sets back. */
  uptime: number;
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // On Linux a killed process stays listed, as a zombie, until its parent has asked after it.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function stillHolds({ pid, host, uptime: then = 0 }: Partial<Holder>): boolean {
  if (host !== hostname()) return true;
  return pid !== undefined && pid !== process.pid && then <= uptime() && isRunning(pid);
}

function create(path: string): boolean {
  const holder: Holder = { version: 1, pid: process.pid, host: hostname(), uptime: uptime() };
  try {
    writeFileSync(path, JSON.stringify(holder), { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

/** Keeps other gradings out of a folder, and returns what lets them in. A dead one's lock is taken. */
export function lock(path: string, folder: string): () => void {
  if (!create(path)) {
    const holder = readJson<Holder>(path);
    const abandoned = !holder || !stillHolds(holder);
    if (abandoned) rmSync(path, { force: true });
    if (!abandoned || !create(path)) {
      throw new UserError(
        `${folder} is in use by another grading (process ${holder?.pid} on ${holder?.host}).`,
        `Wait for it to end, or choose another --out. If none is running, delete ${path}.`,
      );
    }
  }
  const release = (): void => {
    process.off("exit", release);
    rmSync(path, { force: true });
  };
  process.once("exit", release);
  return release;
}
