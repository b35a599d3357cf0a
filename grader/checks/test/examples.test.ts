import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as engine from "@funfair/engine";
import { expect, test } from "vitest";
import * as library from "../src";
import { askWithin, verdictsOf } from "./pretend";

const source = join(import.meta.dirname, "..", "src");
const DOCUMENTED =
  /\/\*\*((?:(?!\*\/)[\s\S])*)\*\/\nexport (?:async )?(?:function\*?|class) (\w+)/g;

const examples = new Map(
  readdirSync(source, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => [...readFileSync(join(source, path), "utf8").matchAll(DOCUMENTED)])
    .map(([, comment, name]) => [name, /```ts\n([\s\S]*?)```/.exec(comment)?.[1]])
    .filter(([, code]) => code)
    .map(([name, code]) => [name, code.replace(/^ \* ?/gm, "")]),
);

function* snakeEyes({ print, roll }) {
  const dice = yield* askWithin(print, "How many dice? ", 1, 6);
  const faces = library.range(1, dice).map(() => roll(6));
  print(`${faces.join(" ")}\nTotal: ${library.sum(faces)}\n`);
}

const functions = Object.entries({ ...library, ...library.style })
  .filter(([, value]) => typeof value === "function")
  .map(([name]) => name);

test.each(functions)("%s has an example, which is true", async (name) => {
  const code = examples.get(name)?.replace(/^(.*); \/\/ => (.*)$/gm, "expect($1).toEqual($2);");
  expect(code).toContain("expect(");
  const play = async (context) => {
    const { program, seed } = context;
    const names = { ...engine, ...library, expect, context, program, seed };
    const example = new Function(...Object.keys(names), `return (async () => {${code}})()`);
    await example(...Object.values(names));
    return engine.pass();
  };
  await verdictsOf([{ id: name, play }], snakeEyes);
});
