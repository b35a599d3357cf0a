import { join } from "node:path";
import * as engine from "@funfair/engine";
import { expect } from "vitest";
import { examplesIn, runExample, testExamples } from "../../test/support/doc-examples";
import * as library from "../src";
import { askWithin, verdictsOf } from "./pretend";

const api = { ...engine, ...library, ...library.style };
const examples = ["checks", "engine"]
  .flatMap((name) => examplesIn(join(import.meta.dirname, "..", "..", name, "src")))
  .filter(({ name }) => name in api);

/** The student's program in every example, as the reference's guide to the grader describes it. */
function* snakeEyes({ print, roll }) {
  const dice = yield* askWithin(print, "How many dice? ", 1, 6);
  const faces = library.range(1, dice).map(() => roll(6));
  print(`${faces.join(" ")}\nTotal: ${library.sum(faces)}\n`);
}

testExamples(api, examples, async (code) => {
  const play = async (context) => {
    const { program, seed } = context;
    await runExample(code, { ...engine, ...library, context, program, seed });
    return engine.pass();
  };
  const { example } = await verdictsOf([{ id: "example", play }], snakeEyes);
  expect(example.status).toBe("pass");
});
