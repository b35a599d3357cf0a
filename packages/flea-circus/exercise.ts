import { canQuit, showsToday, style, takesRange } from "@funfair/checks";
import type { Exercise } from "@funfair/engine";
import { despiteCrash, judgedBy, onEveryMenu } from "./checks/judging";
import { menu } from "./checks/menu";
import { hasFiveClasses, keepsJobsApart, usesValidator } from "./checks/rules/classes";
import { jumps } from "./checks/rules/jumps";
import { randomJumps } from "./checks/rules/random-jumps";
import { reset } from "./checks/rules/reset";
import { emptySquares, fullestSquares } from "./checks/rules/results";
import { ringCount } from "./checks/rules/ring-count";

const fleaCircus: Exercise = {
  id: "flea-circus",
  title: "Flea Circus",
  summary: "900 fleas jump about a grid whenever a bell rings",
  entry: "FinalProgram",
  otherFiles: ["FinalMenu", "FleaProject", "Validator", "Heading"],
  watches: true,
  options: { ownValidator: [false, true] },
  checks: [
    {
      id: "names",
      rule: "There are five classes, one a file: FinalProgram, FinalMenu, FleaProject, Validator and Heading",
      points: 3,
      hint: "Names must match the handout exactly, capital letters included.",
      read: hasFiveClasses,
    },
    {
      id: "structure",
      rule: "main is in FinalProgram, menu is in FinalMenu and asks for the rings, and the simulation is in FleaProject",
      points: 4,
      hint: "The handout's table gives each class one job.",
      read: keepsJobsApart,
    },
    {
      id: "uses-validator",
      rule: "All input and all random numbers go through Validator",
      points: 5,
      hint: "Give Validator a method for this, and call that instead.",
      read: usesValidator,
    },
    style.arrays({
      least: 2,
      points: 3,
      hint: "Where could the fleas land, while others are still waiting to jump? Lists do not count.",
    }),
    style.constants({
      least: 2,
      points: 3,
      hint: "Which numbers appear in your code with no name? The grid's size is one.",
    }),
    onEveryMenu(showsToday(menu, { points: 5 })),
    // `pace.ts` works out the chance that the search for the rings question goes wrong.
    { ...takesRange(menu, { most: 100_000, points: 10 }), falseAlarm: 4e-10 },
    judgedBy(ringCount, {
      id: "ring-count",
      rule: "A round is exactly as many rings as the user asked for, and its results appear once, after it",
      points: 10,
      hint: "How often does the loop that rings the bell go round, and is there another loop around it?",
    }),
    judgedBy(jumps, {
      id: "jumps",
      rule: "At each ring every flea jumps exactly once, one square up, down, left or right",
      points: 18,
      hint: "Follow one flea at a wall through each direction that it can draw.",
    }),
    judgedBy(randomJumps, {
      id: "random-jumps",
      rule: "Each flea draws its own random number at each jump, and every legal direction can come up",
      points: 8,
      hint: "List the numbers that your draw can give, and what each does. Which bounds do you test?",
    }),
    judgedBy(emptySquares, {
      id: "unoccupied",
      rule: "The results give the true number of empty squares",
      points: 10,
      hint: "Does the count start at 0, and look at every square of the grid after the last ring?",
    }),
    judgedBy(fullestSquares, {
      id: "most-fleas",
      rule: "The results name the square with the most fleas, and all of them when they tie",
      points: 10,
      hint: "Any number of squares can tie. What can you do once you know the highest count?",
    }),
    judgedBy(reset, {
      id: "reset",
      rule: "After a round the menu returns, and the next round starts from one flea on each square",
      points: 6,
      hint: "Where is the grid filled, and how often does that code run?",
    }),
    despiteCrash(canQuit(menu, { farewell: "Thank You for Playing", points: 5 })),
  ],
};

export default fleaCircus;
