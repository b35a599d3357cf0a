import type { Exercise } from "@funfair/engine";
import { despiteCrash } from "./checks/rounds/breakdown";
import { names, structure } from "./checks/rules/classes";
import { exit } from "./checks/rules/exit";
import { arrays, constants, usesValidator } from "./checks/rules/habits";
import { heading } from "./checks/rules/heading";
import { jumps } from "./checks/rules/jumps";
import { randomJumps } from "./checks/rules/random-jumps";
import { reset } from "./checks/rules/reset";
import { mostFleas, unoccupied } from "./checks/rules/results";
import { ringCount } from "./checks/rules/ring-count";
import { ringsInput } from "./checks/rules/rings-input";

const fleaCircus: Exercise = {
  id: "flea-circus",
  title: "Flea Circus",
  summary: "900 fleas jump about a grid whenever a bell rings",
  entry: "FinalProgram",
  otherFiles: ["FinalMenu", "FleaProject", "Validator", "Heading"],
  watches: true,
  options: { ownValidator: [false, true] },
  checks: [
    names,
    structure,
    usesValidator,
    arrays,
    constants,
    heading,
    ringsInput,
    ...[ringCount, jumps, randomJumps, unoccupied, mostFleas, reset, exit].map(despiteCrash),
  ],
};

export default fleaCircus;
