import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { parse } from "node:path";
import type { Confinement } from "@funfair/engine/language";
import { findProgram } from "@funfair/support/find-program";
import { bubblewrapArguments } from "./bubblewrap";

/** How to start a harness. */
export interface Launch {
  /** An absolute path. */
  command: string;
  args: readonly string[];
  /** The files and folders that it must read, beside the system's libraries. */
  reads: readonly string[];
  /** Its whole environment, beside a fixed locale and time zone. */
  env?: Readonly<Record<string, string>>;
  confinement: Confinement;
}

/** The kernel's own limits on a harness's whole life: 1 GiB of data and ten minutes of CPU. */
const KERNEL_LIMITS = [`--data=${2 ** 30}`, "--cpu=600", "--core=0", "--"];

function commandLine({ command, args, reads, confinement }: Launch): string[] {
  const prlimit = process.platform === "linux" ? findProgram("prlimit") : undefined;
  const confined =
    confinement.name === "bubblewrap"
      ? [findProgram("bwrap") ?? "bwrap", ...bubblewrapArguments(command, reads)]
      : [command];
  return [...(prlimit ? [prlimit, ...KERNEL_LIMITS] : []), ...confined, ...args];
}

/** Starts a harness, confined, with none of the grader's environment. */
export function launch(how: Launch): ChildProcessWithoutNullStreams {
  const [command = how.command, ...args] = commandLine(how);
  // Windows programs cannot start without SystemRoot.
  const { SystemRoot } = process.env;
  return spawn(command, args, {
    cwd: parse(how.command).root,
    env: { ...(SystemRoot && { SystemRoot }), TZ: "UTC", LANG: "en_US.UTF-8", ...how.env },
    windowsHide: true,
    ...how.confinement.user,
  });
}
