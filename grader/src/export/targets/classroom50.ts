import { type PackedFile, zip } from "../archives";
import { entryScript } from "../grader-copy";
import { wholeScale } from "../platforms/classroom50";
import { hiddenWarning, lateWarning, manualWarning, pointsByCheck, totalPoints } from "../points";
import type { Orders, Target } from "../target";
import { students } from "./students";

/** Anyone can read these files, so the grader among them is the students' own kit. */
function loose(orders: Orders): PackedFile[] {
  return [entryScript("autograder.py"), { path: "funfair.tgz", bytes: students.pack(orders) }];
}

/** The files of an assignment's folder under `autograders`. */
export const classroom50: Target = {
  extensions: [".zip"],
  loose,
  pack: (orders) => zip(loose(orders)),
  nextSteps: ([order]) => {
    const scale = wholeScale(pointsByCheck(order));
    const scaled = `Classroom 50 takes whole scores only, so the ${totalPoints(order)} points are multiplied by ${scale}.`;
    return [
      "Put its two files in CLASSROOM/autograders/ASSIGNMENT/.",
      "In the assignment's runtime block, ask for Node 20 or later, and for Java 17 or later, or a recent Python, if students write it.",
      ...(scale > 1 ? [scaled] : []),
      ...manualWarning(order),
      ...hiddenWarning(order),
      ...lateWarning(order),
    ];
  },
};
