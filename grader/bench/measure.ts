import { type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { median as middleOf } from "@funfair/checks";
import type { SourceText } from "@funfair/engine/source";
import { toolEnvironment } from "@funfair/runners/java/jvm-flags";
import { graderRoot } from "@funfair/support/paths";

export const bin: string = join(graderRoot, "bin", "funfair.js");

const work = mkdtempSync(join(tmpdir(), "funfair-bench-"));
process.on("exit", () => rmSync(work, { recursive: true, force: true }));

/** A folder with these files, which lasts until the process ends. */
export function folderOf(name: string, files: readonly SourceText[] = []): string {
  const folder = join(work, name);
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/**
 * The environment without the variables that slow or change every Node or JVM. Extra certificates
 * alone can triple the time that Node takes to start.
 */
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, NODE_COMPILE_CACHE, ...env } = toolEnvironment();

/** A program to run, and the exit code that shows that it did its work. */
export interface Job {
  command: string[];
  exits?: number;
}

/** The seconds that a job takes. */
export function time({ command: [program = "", ...args], exits = 0 }: Job): number {
  const since = performance.now();
  const { status, stderr } = spawnSync(program, args, { env, maxBuffer: 2 ** 28 });
  if (status !== exits) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
  return (performance.now() - since) / 1000;
}

/** Starts a job, and does not wait for it. */
export function start({
  command: [program = "", ...args],
}: Job): ChildProcessByStdio<null, Readable, null> {
  return spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
}

export function median(values: readonly number[]): number {
  return middleOf(values) ?? Number.NaN;
}

const ROUNDS = 3;

/** The median seconds of a job, once a first run has filled the caches. */
export function medianTime(job: Job): number {
  time(job);
  return median(Array.from({ length: ROUNDS }, () => time(job)));
}

/** The same for two jobs, run turn about so that both meet the same machine. */
export function timePair(work: Job, baseline: Job): [number, number] {
  time(work);
  const pairs = Array.from({ length: ROUNDS }, () => [time(work), time(baseline)] as const);
  return [median(pairs.map(([first]) => first)), median(pairs.map(([, second]) => second))];
}

/** Prints one row of the table of results. The target is the highest ratio that is good enough. */
export function report(
  what: string,
  [measured, baseline]: readonly [number, number],
  unit: string,
  target: number,
): void {
  const ratio = measured / baseline;
  const figure = (value: number): number => Number(value.toPrecision(3));
  const cells = [
    what,
    `${figure(measured)} ${unit}`,
    `${figure(baseline)} ${unit}`,
    `${figure(ratio)}×`,
    `≤ ${target}×`,
    ratio <= target ? "met" : "**missed**",
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
