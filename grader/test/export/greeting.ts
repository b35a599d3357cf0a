import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { funfair, scratch } from "../support/cli";

export const LONG_NAME = `${"é".repeat(60)}.json`;

/** An instructor's own exercise, with a check that always needs review and one that can break. */
export const GREETING = {
  "shared/word.ts": `export { word } from "./${LONG_NAME}";`,
  [`shared/${LONG_NAME}`]: '{ "word": "Hello" }',
  "greeting/README.md": "# Greet the user",
  "greeting/starter/Greeting.ts": "export function main(): void {}",
  "greeting/src/Greeting.ts": 'export function main(): void { console.log("Hello SOLUTION"); }',
  "greeting/samples/other/Greeting.ts": "// SOLUTION",
  "greeting/exercise.ts": `
    import { fail, pass, printed, review } from "@funfair/grader";
    import { word } from "../shared/word";
    const heading = (id, points) => ({ id, points, rule: "It <is> | " + id, hint: "Look." });
    export default {
      id: "greeting", title: "Greeting", summary: "Says hello", entry: "Greeting",
      checks: [
        { ...heading("greets", 1), async play({ program }) {
          const transcript = await program.run();
          const text = printed(transcript.events);
          if (text.includes("upset the grader")) throw new Error("A fault in the check.");
          return text.includes(word) ? pass() : fail("No greeting.", { transcript });
        } },
        { ...heading("polite", 2), read: () => review("A person must judge this.") },
        { ...heading("tidy", 3), read: () => pass() },
        { ...heading("unused", 4), read: () => pass() },
      ],
    };`,
  "rubric.yaml": "checks: { greets: 1.25, unused: off }",
};

/** A student's program that prints this text. */
export function saying(text) {
  return `export function main(): void { console.log(${JSON.stringify(text)}); }`;
}

/** Exports in a scratch folder that holds the exercise, and resolves to the path written. */
export async function exported(to, out, exercise = ["./greeting", "--rubric", "rubric.yaml"]) {
  const cwd = scratch(GREETING);
  const ran = await funfair(["export", ...exercise, "--to", to, "--out", out], { cwd });
  expect(ran).toMatchObject({ code: 0, stderr: "" });
  return join(cwd, out);
}

export function unzip(file, folder) {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(file)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** A folder of shell scripts, by name, to put first on the PATH. */
export function standIns(scripts) {
  const texts = Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  const folder = scratch(Object.fromEntries(texts));
  for (const [name] of texts) chmodSync(join(folder, name), 0o755);
  return folder;
}

export function readJson(...path) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}
