// An exercise as the first release's manual taught it, which must go on working.

import type { Context, Exercise } from "@funfair/grader";
import { broke, fail, numbersIn, pass, review, textsOf } from "@funfair/grader";
import fc from "fast-check";

/** Asks for some dice, and reads the last two lines of the answer that hold numbers. */
async function roll({ program }: Context, { dice, seed }: { dice: number; seed: number }) {
  const transcript = await program.run({ dice: { seed }, lines: [`${dice}`] });
  const [, answer = ""] = textsOf(transcript);
  const lines = answer.split("\n").map(numbersIn);
  const [last, before] = lines.filter((numbers) => numbers.length > 0).reverse();
  return { transcript, faces: before?.slice(-dice), total: last?.at(-1) };
}

const cases = fc.record({ dice: fc.integer({ min: 1, max: 6 }), seed: fc.nat() });
const rolls = { name: "rolls", cases, runs: 30, play: roll };

export default {
  id: "snake-eyes",
  title: "Snake Eyes",
  summary: "Roll some dice, and add them up",
  entry: "SnakeEyes",
  checks: [
    {
      id: "total",
      rule: "It shows that many faces, then their total",
      points: 4,
      hint: "Is each face added to the total, once?",
      play: ({ forAll }) =>
        forAll(rolls, ({ transcript, faces, total }, { dice }) => {
          const crash = broke(transcript);
          if (crash) return crash;
          if (!faces) return review("No line of faces and then a total was found.", { transcript });
          if (faces.length < dice) return fail(`${dice} dice were asked for.`, { transcript });
          const sum = faces.reduce((a, b) => a + b);
          return sum === total ? pass() : fail(`Those faces add up to ${sum}.`, { transcript });
        }),
    },
    {
      id: "faces",
      rule: "Every face from 1 to 6 can come up, and no other",
      points: 4,
      hint: "What are the lowest and highest values of your formula?",
      needs: ["total"],
      // If each face has half of its share, 300 dice miss one with a chance under 1e-10.
      async play(context) {
        const seen = new Set<number>();
        for (let n = 0; n < 50; n++) {
          const { faces = [] } = await roll(context, { dice: 6, seed: context.seed("faces", n) });
          for (const face of faces) seen.add(face);
        }
        const tally = [...seen].sort().join();
        return tally === "1,2,3,4,5,6" ? pass() : fail(`These faces came up: ${tally}.`);
      },
    },
    {
      id: "range",
      rule: "It asks again after 0, 7 or a word",
      points: 2,
      hint: "Which method of Validator takes a lowest and a highest value?",
      async play({ program }) {
        const transcript = await program.run({ lines: ["0", "7", "six"] });
        if (transcript.ending.kind === "waiting") return pass();
        return broke(transcript) ?? fail("It should still be asking.", { transcript });
      },
    },
  ],
} satisfies Exercise;
