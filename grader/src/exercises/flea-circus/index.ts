import type { Exercise } from "@funfair/grader";
import { names, structure } from "./checks/classes";
import { exit } from "./checks/exit";
import { arrays, constants, usesValidator } from "./checks/habits";
import { heading } from "./checks/heading";
import { jumps } from "./checks/jumps";
import { randomJumps } from "./checks/random-jumps";
import { reset } from "./checks/reset";
import { mostFleas, unoccupied } from "./checks/results";
import { ringCount } from "./checks/ring-count";
import { ringsInput } from "./checks/rings-input";
import { despiteCrash } from "./rounds/breakdown";

const fleaCircus: Exercise = {
  id: "flea-circus",
  title: "Flea Circus",
  summary: "900 fleas jump about a grid whenever a bell rings",
  entry: "FinalProgram",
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
