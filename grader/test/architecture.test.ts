import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { builtIn } from "../src/exercises/built-in";
import { graderRoot } from "../src/support/paths";

const source = join(graderRoot, "src");
const within = (path) => relative(source, path).replaceAll(sep, "/");

/** Every relative import in the grader's source, as two paths within it. */
const imports = readdirSync(source, { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => join(source, path))
  .flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]*)"/g)].map(([, name]) => ({
      from: within(file),
      to: within(join(dirname(file), name)),
    })),
  );

function strays(importer, allowed) {
  const own = imports.filter(({ from }) => importer.test(from));
  expect(own.length).toBeGreaterThan(builtIn.length);
  return own.filter(({ to }) => !allowed.test(to));
}

test("the engine knows no exercise and no language", () => {
  expect(strays(/^engine\//, /^(engine|support)\//)).toEqual([]);
});

test("a runner knows only the engine", () => {
  expect(strays(/^runners\//, /^(runners|engine|support)\//)).toEqual([]);
});

test("built-in exercises use the public API alone", () => {
  expect(strays(/^exercises\/(?!own\/)[^/]+\//, /^exercises\/(?!own\/)[^/]+(\/|$)/)).toEqual([]);
});

test("nothing imports the command line", () => {
  expect(strays(/^(?!cli\/)/, /^(?!cli\/)/)).toEqual([]);
});
