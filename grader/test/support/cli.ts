import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { onTestFinished } from "vitest";

export const bin = join(graderRoot, "bin", "funfair.js");
export const packages = join(graderRoot, "..", "packages");

/** Runs a program to its end. Resolves to `{ code, stdout, stderr }`. */
export function execute(command, args, { cwd, env, input = "" } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, NO_COLOR: "1", ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

/** Runs the built `funfair` command. */
export function funfair(args, options) {
  return execute(process.execPath, [bin, ...args], options);
}

/** A folder holding these files, by path, that is removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "funfair-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
