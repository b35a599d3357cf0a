import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

/** A doc comment, and the name of the function, class or method under it. */
const DOCUMENTED =
  /\/\*\*((?:(?!\*\/)[\s\S])*)\*\/\n\s*(?:(?:export|static|async|function\*?|class) )*(\w+)/g;
const VALUE = /^(.*); \/\/ => (.*)$/gm;

/** The code of each `@example` in a folder of source, with the name that it documents. */
export function examplesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => [...readFileSync(join(folder, path), "utf8").matchAll(DOCUMENTED)])
    .map(([, comment, name]) => ({ name, code: /```ts\n([\s\S]*?)```/.exec(comment)?.[1] }))
    .filter(({ code }) => code)
    .map(({ name, code }) => ({ name, code: code.replace(/^ +\* ?/gm, "") }));
}

/**
 * Runs an example with these names in scope. A line that ends in `// => value` must be reached,
 * and have that value.
 */
export async function runExample(code, names) {
  let reached = 0;
  const hasValue = (actual, expected) => {
    reached += 1;
    expect(actual).toEqual(expected);
  };
  const body = code.replace(VALUE, "hasValue($1, $2);");
  const scope = { ...names, hasValue };
  const example = new Function(...Object.keys(scope), `return (async () => {${body}})()`);
  await example(...Object.values(scope));
  expect(reached).toBeGreaterThanOrEqual(code.match(VALUE)?.length ?? 0);
}

/**
 * Tests that each function and class of `api` has an example, and that each of these examples
 * claims something, and is true when `run` runs it.
 */
export function testExamples(api, examples, run) {
  test("every public function and class has an example", () => {
    const names = Object.keys(api).filter((name) => typeof api[name] === "function");
    expect(names.length).toBeGreaterThan(0);
    expect(names.filter((name) => !examples.some((each) => each.name === name))).toEqual([]);
  });

  test.each(examples)("the example of $name is true", async ({ code }) => {
    expect(code).toMatch(/\/\/ (=>|Prints:|Draws:) /);
    await run(code);
  });
}
