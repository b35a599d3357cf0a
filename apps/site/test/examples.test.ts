import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as basics from "@funfair/basics";
import * as hosting from "@funfair/basics/host";
import * as drawing from "@funfair/drawing-panel";
import { afterEach, describe, expect, test } from "vitest";
import { examplesIn, runExample, testExamples } from "../../../grader/test/support/doc-examples";
import { checkout } from "../../shared/catalogue";
import { packages } from "./packages";

const MOST_FRAMES = 100;

/** Ends a program that wants more input than its example types, or that animates for ever. */
class Stopped extends Error {}

function expectInOrder(text, pieces) {
  let rest = text;
  for (const piece of pieces) {
    expect(rest).toContain(piece);
    rest = rest.slice(rest.indexOf(piece) + piece.length);
  }
}

/** Runs an example as a student's program: its comments say what is typed, printed and drawn. */
async function playExample(code, api = {}) {
  const said = (label) => [...code.matchAll(RegExp(`// ${label}: (.*)`, "g"))].map(([, it]) => it);
  const lines = said("The user types");
  const dice = new basics.Random(1);
  let [printed, drawn, frames] = ["", "", 0];
  const stop = () => {
    throw new Stopped();
  };
  hosting.setHost({
    write: (text) => (printed += text),
    draw: ({ op, args, color }) => (drawn += `${op}(${args.join(", ")}) in ${color}\n`),
    readLine: () => lines.shift() ?? stop(),
    sleep: () => ++frames < MOST_FRAMES || stop(),
    random: (bound) => (bound ? dice.nextInt(bound) : dice.nextDouble()),
  });
  const canvas = { getContext: () => ({ beginPath() {} }), style: {} };
  await runExample(code, { ...basics, ...hosting, ...drawing, ...api, canvas }).catch((error) => {
    if (!(error instanceof Stopped) || code.includes("// => ")) throw error;
  });
  expect(lines).toEqual([]);
  expectInOrder(printed, said("Prints"));
  expectInOrder(drawn, said("Draws"));
}

/** All that the reference shows of a package. */
async function publicApi(folder) {
  const settings = join(folder, "typedoc.json");
  const { entryPoints = readdirSync(join(folder, "src")).map((file) => `src/${file}`) } =
    existsSync(settings) ? JSON.parse(readFileSync(settings, "utf8")) : {};
  const modules = await Promise.all(entryPoints.map((path) => import(join(folder, path))));
  return Object.assign({}, ...modules);
}

afterEach(() => hosting.setHost(undefined));

describe.each(packages)("%s", async (name) => {
  const folder = join(checkout, "packages", name);
  const api = await publicApi(folder);
  testExamples(api, examplesIn(join(folder, "src")), (code) => playExample(code, api));
});

test.each([
  "1 + 1; // => 3",
  "if (false) {\n1; // => 1\n}",
  "println(1); // Prints: 2",
  "new DrawingPanel(); // Draws: fillOval",
  "new Scanner().next(); // => 'never typed'",
])("a false example fails: %s", async (code) => {
  await expect(playExample(code)).rejects.toThrow();
});
