import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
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
 * alone can triple the time of `node -e 0`, which would flatter each ratio.
 */
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, NODE_COMPILE_CACHE, ...env } = toolEnvironment();

/** A program to run, and the exit code that shows that it did its work. */
export interface Job {
  command: string[];
  input?: string;
  exits?: number;
}

/** The seconds that a job takes. */
export function time({ command: [program = "", ...args], input, exits = 0 }: Job): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { input, env, maxBuffer: 2 ** 28 });
  if (status !== exits) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
  return (performance.now() - start) / 1000;
}

export function median(values: readonly number[]): number {
  return middleOf(values) ?? Number.NaN;
}

/** The median seconds of two jobs, run turn about so that both meet the same machine. */
export function timePair(work: Job, baseline: Job, rounds = 5): [number, number] {
  const pairs = Array.from({ length: rounds }, () => [time(work), time(baseline)] as const);
  return [median(pairs.map(([first]) => first)), median(pairs.map(([, second]) => second))];
}

/** Prints one row of the table of results. */
export function report(
  what: string,
  [measured, baseline]: readonly [number, number],
  unit: string,
  target: { atMost: number } | { atLeast: number },
): void {
  const ratio = measured / baseline;
  const met = "atMost" in target ? ratio <= target.atMost : ratio >= target.atLeast;
  const goal = "atMost" in target ? `≤ ${target.atMost}×` : `≥ ${target.atLeast}×`;
  const figure = (value: number): number => Number(value.toPrecision(3));
  const cells = [
    what,
    `${figure(measured)} ${unit}`,
    `${figure(baseline)} ${unit}`,
    `${figure(ratio)}×`,
  ];
  console.log(`| ${[...cells, goal, met ? "met" : "**missed**"].join(" | ")} |`);
}
