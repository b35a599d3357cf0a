import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const INTERRUPTED = 130;

/** A program to start for a person at the terminal. */
export interface TerminalCommand {
  program: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
}

/** Runs the command that `prepare` makes ready in a temporary folder, and gives its exit code. */
export async function runAtTerminal(
  prepare: (folder: string) => Promise<TerminalCommand>,
): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), "funfair-run-"));
  // Ctrl-C reaches the program as well. This process stays to tidy up after it.
  const outlive = (): void => {};
  process.on("SIGINT", outlive);
  try {
    const { program, args, env } = await prepare(folder);
    const [code] = await once(spawn(program, args, { stdio: "inherit", env }), "close");
    return code ?? INTERRUPTED;
  } finally {
    process.off("SIGINT", outlive);
    await rm(folder, { recursive: true, force: true });
  }
}
