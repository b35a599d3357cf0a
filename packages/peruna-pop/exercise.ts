import type { Check, Exercise, ExerciseSet } from "@funfair/engine";
import type { Version } from "./checks/facts";
import { board } from "./checks/rules/board";
import { deal } from "./checks/rules/deal";
import { endless } from "./checks/rules/endless";
import { ends } from "./checks/rules/ends";
import { frog } from "./checks/rules/frog";
import { header } from "./checks/rules/header";
import { pop } from "./checks/rules/pop";
import { random } from "./checks/rules/random";
import { noRepop, range } from "./checks/rules/refusals";
import { arrays, comments, methods } from "./checks/rules/source";
import { totals } from "./checks/rules/totals";
import { values } from "./checks/rules/values";

/** Single turns are judged before whole deals, so that a crash is charged where it happens. */
function exercise(version: Version, summary: string, behaviour: readonly Check[]): Exercise {
  return {
    id: `pop${version}`,
    title: `Peruna Pop, version ${version}`,
    summary,
    entry: `Pop${version}`,
    handIn: "sources-and-classes",
    options: { deal: ["ten-each", "coin-flip"] },
    checks: [header, comments, methods(version), arrays(version), ...behaviour],
  };
}

/** Version 1. */
export const pop1: Exercise = exercise(1, "Pop see-through balloons for money or Perunas", [
  board(1, 5),
  pop(1, 4),
  totals(1, 5),
  deal(1, 4),
  random(1, 4),
  endless(2),
]);

/** Version 2. */
export const pop2: Exercise = exercise(2, "Hide the prizes, and refuse bad choices", [
  board(2, 5),
  pop(2, 3),
  totals(2, 4),
  deal(2, 3),
  random(2, 3),
  range(2, 3),
  noRepop(2, 3),
]);

/** Version 3. */
export const pop3: Exercise = exercise(3, "Add random amounts, the Horned Frog and an ending", [
  board(3, 3),
  pop(3, 2),
  totals(3, 3),
  deal(3, 2),
  random(3, 2),
  range(3, 2),
  noRepop(3, 2),
  frog(4),
  values(3),
  ends(3),
]);

const perunaPop: ExerciseSet = {
  id: "peruna-pop",
  title: "Peruna Pop",
  summary: "All three versions of the balloon game, handed in together",
  parts: [pop1, pop2, pop3],
};

export default perunaPop;
