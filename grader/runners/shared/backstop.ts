import { readdirSync, readFileSync } from "node:fs";

const POLL_MS = 500;
/** CPU time allowed between one message and the next. Steps stop nearly every runaway sooner. */
const CPU_LIMIT_MS = 10_000;
/** Where CPU time cannot be read, a wait this long may be anyone's fault, and counts as a stall. */
const ELAPSED_LIMIT_MS = 30_000;
/** A process that uses next to no CPU for this many polls waits for something that never comes. */
const STALLED_POLLS = 20;
const STALLED_CPU_MS = 50;

function readStat(pid: string): { pid: number; parent: number; cpu: number }[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const ticks = Number(fields[11]) + Number(fields[12]);
    return [{ pid: Number(pid), parent: Number(fields[1]), cpu: ticks * 10 }];
  } catch {
    return [];
  }
}

/** Milliseconds of CPU used by a process and its descendants, since bubblewrap forks twice. */
function cpuTime(root: number): number | undefined {
  if (process.platform !== "linux") return undefined;
  const all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap(readStat);
  const family = all.filter(({ pid }) => pid === root);
  for (const member of family) family.push(...all.filter(({ parent }) => parent === member.pid));
  return family.length > 0 ? family.reduce((sum, { cpu }) => sum + cpu, 0) : undefined;
}

/**
 * Why a process is given up on. Only `cpu` can be the program's doing. A `stall` is the machine's
 * or the grader's, and so is never a verdict.
 */
export type Overrun = "cpu" | "stall";

/** The fault to report for a stall. */
export const STALLED =
  "It gave no answer for too long, so this machine may have stalled. Try again.";

/**
 * Calls `overrun` when a process stays on one piece of work for too long. `work` names what it is
 * working on, or is `undefined` while it is idle. Returns a function that stops the watch.
 */
export function backstop(
  pid: number,
  work: () => object | undefined,
  overrun: (why: Overrun) => void,
): () => void {
  let watched: object | undefined;
  let readings: (number | undefined)[] = [];
  const timer = setInterval(() => {
    const current = work();
    if (!current || current !== watched) {
      watched = current;
      readings = [];
      return;
    }
    const now = cpuTime(pid);
    readings.push(now);
    if (now === undefined) {
      if (readings.length * POLL_MS > ELAPSED_LIMIT_MS) overrun("stall");
      return;
    }
    const earlier = readings.at(-1 - STALLED_POLLS);
    const stalled = earlier !== undefined && now - earlier < STALLED_CPU_MS;
    if (now - (readings[0] ?? now) > CPU_LIMIT_MS) overrun("cpu");
    else if (stalled) overrun("stall");
  }, POLL_MS).unref();
  return () => clearInterval(timer);
}
