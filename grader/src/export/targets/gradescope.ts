import { randomInt } from "node:crypto";
import { within, zip } from "../archives";
import { entryScript, graderCopy, jsonFile } from "../grader-copy";
import { notGraded } from "../platforms/gradescope";
import { lateWarning, manualWarning, totalPoints } from "../points";
import type { Target } from "../target";

/** An autograder ZIP. Its seed is drawn once, so the same files always get the same grade. */
export const gradescope: Target = {
  extensions: [".zip"],
  pack: (order) =>
    zip([
      entryScript("setup.sh"),
      entryScript("run_autograder"),
      jsonFile("not-graded.json", notGraded("The grader did not finish.")),
      ...within("funfair", graderCopy(order, randomInt(2 ** 32))),
    ]),
  nextSteps: (order) => [
    `Upload it as the autograder of a programming assignment worth ${totalPoints(order)} points, on Ubuntu 22.04.`,
    "Keep it from students: it holds the secret seed.",
    ...manualWarning(order),
    ...lateWarning(order),
  ],
};
