import { execFile } from "node:child_process";
import { chmod, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { RunRequest } from "@funfair/engine/language";
import type { ToHarness } from "../shared/protocol";
import { compileRequest } from "./compile-request";
import { tool } from "./jdk";
import { archiveOf, jvmArguments, type Role, type Toolkit, toolEnvironment } from "./jvm-flags";
import { shipped } from "./shipped";

const REHEARSAL: RunRequest = {
  dice: { seed: 1 },
  clock: 0,
  lines: ["1 2.5 three"],
  stopAfter: {},
  watch: true,
  limits: { steps: 1e6, output: 1e6, drawCalls: 1e6 },
};

/** Has a JVM answer some messages, and save the classes that it needed. Resolves to its answers. */
async function rehearse(
  toolkit: Toolkit,
  role: Role,
  work: string,
  messages: object[],
): Promise<string> {
  const unfinished = join(work, `${role}.jsa`);
  await rm(archiveOf(toolkit, role), { force: true });
  const args = [`-XX:ArchiveClassesAtExit=${unfinished}`, ...jvmArguments(toolkit, role)];
  const options = { cwd: work, env: toolEnvironment(), windowsHide: true };
  const answers = await new Promise<string>((resolve, reject) => {
    const child = execFile(tool(toolkit.jdk.home, "java"), args, options, (error, stdout) =>
      error ? reject(error) : resolve(stdout),
    );
    child.stdin
      ?.on("error", reject)
      .end(messages.map((each) => `${JSON.stringify(each)}\n`).join(""));
  });
  await chmod(unfinished, 0o644);
  await rename(unfinished, archiveOf(toolkit, role));
  return answers;
}

/** Makes the class-data archives. A JVM that cannot make them only starts more slowly. */
export async function dumpArchives(toolkit: Toolkit, work: string): Promise<void> {
  const path = "training/Rehearsal.java";
  const file = { path, name: "Rehearsal", text: shipped[path] ?? "" };
  const how = { entry: path, purpose: "grading", watchable: true } as const;
  const requests = [file, { ...file, text: "class Faulty { int x = y; }" }].map((each) =>
    compileRequest(toolkit.jdk, [each], how),
  );
  try {
    const [built = ""] = (await rehearse(toolkit, "compiler", work, requests)).split("\n");
    const script: ToHarness[] = [
      { type: "load", program: 0, code: JSON.parse(built).code },
      { type: "run", program: 0, ...REHEARSAL },
      { type: "line", text: "y" },
      { type: "leave" },
      {
        type: "run",
        program: 0,
        ...REHEARSAL,
        calls: [{ owner: "Rehearsal", method: "move", args: [[[1]]] }],
      },
    ];
    await rehearse(toolkit, "harness", work, script);
  } catch {
    // Some JDKs come without the base archive that these build on.
  }
}
