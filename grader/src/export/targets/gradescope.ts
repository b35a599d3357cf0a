import { within, zip } from "../archives";
import { entryScript, graderCopy, jsonFile } from "../grader-copy";
import { notGraded } from "../platforms/gradescope";
import { lateWarning, manualWarning, totalPoints } from "../points";
import type { Target } from "../target";

/** An autograder ZIP. Its seed is drawn once, so the same files always get the same grade. */
export const gradescope: Target = {
  extensions: [".zip"],
  isSecret: true,
  pack: (orders) =>
    zip([
      entryScript("setup.sh"),
      entryScript("run_autograder"),
      jsonFile("not-graded.json", notGraded("The grader did not finish.")),
      ...within("funfair", graderCopy(orders)),
    ]),
  nextSteps: ([order]) => [
    `Upload it as the autograder of a programming assignment worth ${totalPoints(order)} points, on Ubuntu 22.04.`,
    "Keep it from students: it holds the secret seed, and any hidden checks.",
    ...manualWarning(order),
    ...lateWarning(order),
  ],
};
