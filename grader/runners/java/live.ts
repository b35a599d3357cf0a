import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Problem, Source } from "@funfair/engine/source";
import { plain } from "@funfair/support/plain";
import { runAtTerminal } from "../shared/at-terminal";
import { compile } from "./compile";
import { previewFlags, tool } from "./jdk";
import { jarIn, UTF8_PATHS } from "./jvm-flags";
import { requireJdkFor } from "./newer-jdk";
import { toolkit } from "./toolkit";

function refuse(problems: readonly Problem[]): number {
  for (const { message, place } of problems) {
    process.stderr.write(plain(`${place ? `${place.file}:${place.line}: ` : ""}${message}\n`));
  }
  return 1;
}

/** Runs a program as `java` would, with no guard. Given a seed, its dice repeat. */
export async function runLive(
  source: Source,
  { seed, args }: { seed?: number; args?: readonly string[] },
): Promise<number> {
  const tools = await toolkit();
  const { entry, files } = source;
  const purpose = seed === undefined ? "plain" : "seeded";
  const built = await compile(tools, files, {
    entry: entry.path,
    purpose,
    watchable: false,
  });
  if ("problems" in built) {
    await requireJdkFor(source, built.problems, tools.jdk);
    return refuse(built.problems);
  }
  if (!built.code.main)
    return refuse([{ message: `${entry.path} has no main method to start from.` }]);
  return runAtTerminal(async (folder) => {
    const request = join(folder, "program.json");
    await writeFile(request, JSON.stringify({ code: built.code, dice: { seed }, args }));
    const command = [
      ...previewFlags(tools.jdk),
      "-cp",
      jarIn(tools.folder),
      "funfair.internal.harness.Live",
      request,
    ];
    // The user's own locale stays wherever it can.
    const env = { ...process.env, ...(/\P{ASCII}/u.test(command.join()) && UTF8_PATHS) };
    return { program: tool(tools.jdk.home, "java"), args: command, env };
  });
}
