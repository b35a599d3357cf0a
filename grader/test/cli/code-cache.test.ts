import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cachedScript } from "@funfair/support/code-cache";
import { afterAll, beforeEach, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "funfair-code-cache-"));
const [path, cache] = [join(folder, "script.js"), join(folder, "bytecode")];
afterAll(() => rmSync(folder, { recursive: true }));

function run(cacheFile = cache) {
  const { script, save } = cachedScript(path, cacheFile, "test");
  const value = script.runInThisContext();
  save();
  return { value, cached: script.cachedDataRejected === false };
}

beforeEach(() => {
  rmSync(cache, { force: true });
  writeFileSync(path, "1 + 1");
  expect(run()).toEqual({ value: 2, cached: false });
});

it("uses the bytecode of an earlier run", () => {
  expect(run()).toEqual({ value: 2, cached: true });
});

it("ignores the bytecode of another source of the same length", () => {
  writeFileSync(path, "1 + 2");
  expect(run()).toEqual({ value: 3, cached: false });
});

it("replaces a damaged cache", () => {
  writeFileSync(cache, readFileSync(cache).fill(0, 120));
  expect([run().cached, run().cached]).toEqual([false, true]);
});

it("runs where the cache cannot be written", () => {
  expect(run(join(folder, "absent", "bytecode"))).toEqual({ value: 2, cached: false });
});
