import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it } from "vitest";
import { bin, funfair, scratch } from "../../support/cli";
import { BASICS } from "./support";

const run = (text, flags = [], input = "") =>
  funfair(["run", "guess", scratch({ "Guess.ts": `${BASICS}\n${text}` }), ...flags], { input });

it("plays at the terminal, and ends quietly with the input", async () => {
  const echo =
    "export function main() { for (;;) try { println(new Scanner().next()); } catch {} }";
  expect(await run(echo, [], "né\r\nb")).toEqual({ code: 0, stdout: "né\nb\n", stderr: "" });
});

it("rolls the same dice for the same seed", async () => {
  const roll = async (seed) => (await run("print(Math.random());", ["--seed", seed])).stdout;
  const [first, again, other] = await Promise.all(["7", "7", "8"].map(roll));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

it.each([
  ['throw new RangeError("no");', 1, "Guess.ts:2: RangeError: no\n"],
  ["print(1;", 1, "Guess.ts:2: A comma or a closing bracket is missing here.\n"],
  ["process.exit(3);", 3, ""],
])("ends %s with its exit code and no stack trace", async (text, code, stderr) => {
  expect(await run(text)).toEqual({ code, stdout: "", stderr });
});

it("shows a type error first, and then the crash with its cure", async () => {
  const { code, stderr } = await run("nope();");
  expect(stderr).toMatch(
    /TS2304[\s\S]*Guess.ts:2: ReferenceError: nope is not defined\nHint: .*\n$/,
  );
  expect(code).toBe(1);
});

it.each(["new Scanner().next();", "for (;;);"])("can be interrupted in %s", async (rest) => {
  const folder = scratch({ "Guess.ts": `${BASICS} println("ready"); ${rest}` });
  const child = spawn(process.execPath, [bin, "run", "guess", folder]);
  child.stdout.once("data", () => child.kill("SIGINT"));
  const [code, signal] = await once(child, "exit");
  expect(signal ?? code).toBeOneOf(["SIGINT", 130]);
});
