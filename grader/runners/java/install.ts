import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { UserError } from "@funfair/support/user-error";
import { zipSync } from "fflate";
import { dumpArchives } from "./archives";
import { tool } from "./jdk";
import { jarIn, receiptIn, type Toolkit, toolEnvironment } from "./jvm-flags";
import { PANEL_TEMPLATE, shipped } from "./shipped";

const JAVAC_FLAGS = [
  ...["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"],
  ...["-proc:none", "-nowarn", "-XDstringConcat=inline", "-encoding", "UTF-8", "-d", "classes"],
];

async function compileJar({ jdk }: Toolkit, work: string): Promise<Uint8Array> {
  const sources = Object.keys(shipped).filter(
    (path) => path.endsWith(".java") && path !== PANEL_TEMPLATE && !path.startsWith("training/"),
  );
  for (const path of sources) {
    await mkdir(dirname(join(work, path)), { recursive: true });
    await writeFile(join(work, path), shipped[path] ?? "");
  }
  const options = { cwd: work, env: toolEnvironment(), windowsHide: true };
  await promisify(execFile)(tool(jdk.home, "javac"), [...JAVAC_FLAGS, ...sources], options).catch(
    (error: { stderr?: string; message: string }) => {
      throw new UserError(
        `The JDK in ${jdk.home} could not compile the grader's harness:\n${error.stderr || error.message}`,
        "Set JAVA_HOME to a complete JDK, from version 17 to 25.",
      );
    },
  );
  const entries: Record<string, Uint8Array> = {
    "allowed.txt": Buffer.from(shipped["jvm/allowed.txt"] ?? ""),
  };
  for (const path of await readdir(join(work, "classes"), { recursive: true })) {
    if (!path.endsWith(".class")) continue;
    entries[path.replaceAll("\\", "/")] = await readFile(join(work, "classes", path));
  }
  return zipSync(entries, { level: 0 });
}

/** The jar appears whole or not at all. Resolves to false when another grader's came first. */
async function placeJar(toolkit: Toolkit, work: string): Promise<boolean> {
  const ready = join(work, "ready");
  await mkdir(ready);
  await writeFile(jarIn(ready), await compileJar(toolkit, work));
  await Promise.all([chmod(ready, 0o755), chmod(jarIn(ready), 0o644)]);
  try {
    await rename(ready, toolkit.folder);
  } catch (error) {
    if (existsSync(jarIn(toolkit.folder))) return false;
    if (!existsSync(toolkit.folder)) throw error;
    // The folder has outlived its jar, as after a clean-up of old files.
    await rename(jarIn(ready), jarIn(toolkit.folder));
  }
  return true;
}

/** Compiles the harness into its folder, and makes its archives. Graders may race to do so. */
export async function install(toolkit: Toolkit): Promise<void> {
  const work = await mkdtemp(`${toolkit.folder}-unfinished-`);
  try {
    if (!existsSync(jarIn(toolkit.folder)) && !(await placeJar(toolkit, work))) return;
    await dumpArchives(toolkit, work);
    await writeFile(receiptIn(toolkit.folder), "");
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
