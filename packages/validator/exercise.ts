import { promptsAgain, type RandomCall, randomMethod, returnsFirstValid } from "@funfair/checks";
import type { Exercise } from "@funfair/engine";
import { choices, doubles, intRanges, ints, texts } from "./checks/trials";

function within(min: number, max: number): RandomCall {
  return { owner: "Validator", method: "getRandomIntWithinRange", args: [min, max], min, max };
}

const validator: Exercise = {
  id: "validator",
  title: "Validator",
  summary: "A class that asks for input until it is valid",
  entry: "Validator",
  library: true,
  languages: ["typescript", "java"],
  forbiddenImports: ["@funfair/validator"],
  checks: [
    returnsFirstValid(ints, {
      id: "int",
      rule: "getInt returns the first line that is a whole number",
      points: 4,
      hint: "What does your conversion make of this line? Look at the text before you convert it.",
    }),
    returnsFirstValid(intRanges, {
      id: "int-range",
      rule: "getIntWithinRange refuses numbers out of range, and accepts both ends",
      points: 3,
      hint: "Try your comparison on min and max themselves, and on the numbers just past them.",
    }),
    returnsFirstValid(doubles, {
      id: "double",
      rule: "getDouble and getDoubleWithinRange accept finite numbers only",
      points: 3,
      hint: "What does your conversion make of this line, and would your test notice?",
    }),
    returnsFirstValid(texts, {
      id: "text",
      rule: "getString returns the first line that is not blank, trimmed",
      points: 2,
      hint: "A line of spaces is not empty until something is done to it.",
    }),
    returnsFirstValid(choices, {
      id: "choice",
      rule: "getChoice and getYesNo match in any letter case, and refuse other answers",
      points: 2,
      hint: "An answer that matches nothing is not a no, and part of an option is not that option.",
    }),
    promptsAgain([ints, intRanges, doubles, texts, choices], "int", { points: 2 }),
    ...randomMethod({
      calls: [
        within(1, 6),
        within(0, 1),
        within(-3, 3),
        within(-9, -6),
        within(5, 5),
        within(11, 70),
      ],
      extreme: within(1, 100_000),
      inRange: {
        points: 2,
        hint: "How many whole numbers are there from 3 to 5, and which does nextInt(3) give?",
      },
      uniform: { points: 2 },
    }),
  ],
};

export default validator;
