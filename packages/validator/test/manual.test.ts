import { readFileSync } from "node:fs";
import { println } from "@funfair/basics";
import { expect, it } from "vitest";
import * as validator from "../src";
import { typing } from "./keyboard";

/** Each snippet that is followed by what it shows. */
function examplesIn(page: string) {
  const text = readFileSync(new URL(page, import.meta.url), "utf8").replaceAll("\r\n", "\n");
  const pairs = text.matchAll(/```ts\n((?:(?!```)[\s\S])*)```\n\n```text\n([\s\S]*?)```/g);
  return [...pairs].map(([, code = "", screen = ""]) => ({ code, screen }));
}

const examples = [...examplesIn("../../../docs/validator.md"), ...examplesIn("../README.md")];

it("finds the examples of the manual and the handout", () => {
  expect(examples).toHaveLength(3);
});

it.each(examples)("shows what the page says it does (%#)", ({ code, screen }) => {
  const body = code.replace(/^import .*$/gm, "").replaceAll(": number", "");
  const run = new Function("console", ...Object.keys(validator), body);
  const typed = [...screen.matchAll(/^(?:.*\?|Your age:) (.*)$/gm)].map(([, line = ""]) => line);
  const seen = typing(typed, () => run({ log: println }, ...Object.values(validator)));
  expect(seen.screen).toBe(screen);
});
