import { FALSE_ALARM } from "@funfair/checks";
import type { Exercise } from "@funfair/engine";
import { allPromptProperly, returnsFirstGoodLine } from "./checks/prompts";
import { coversRange, isUniform } from "./checks/random";
import { choices, doubles, intRanges, ints, texts } from "./checks/trials";

const validator: Exercise = {
  id: "validator",
  title: "Validator",
  summary: "A class that asks for input until it is valid",
  entry: "Validator",
  library: true,
  languages: ["typescript", "java"],
  forbiddenImports: ["@funfair/validator"],
  checks: [
    {
      id: "int",
      rule: "getInt returns the first line that is a whole number",
      points: 4,
      hint: "What does your conversion make of this line? Look at the text before you convert it.",
      play: ({ forAll }) => forAll(ints, returnsFirstGoodLine),
    },
    {
      id: "int-range",
      rule: "getIntWithinRange refuses numbers out of range, and accepts both ends",
      points: 3,
      hint: "Try your comparison on min and max themselves, and on the numbers just past them.",
      play: ({ forAll }) => forAll(intRanges, returnsFirstGoodLine),
    },
    {
      id: "double",
      rule: "getDouble and getDoubleWithinRange accept finite numbers only",
      points: 3,
      hint: "What does your conversion make of this line, and would your test notice?",
      play: ({ forAll }) => forAll(doubles, returnsFirstGoodLine),
    },
    {
      id: "text",
      rule: "getString returns the first line that is not blank, trimmed",
      points: 2,
      hint: "A line of spaces is not empty until something is done to it.",
      play: ({ forAll }) => forAll(texts, returnsFirstGoodLine),
    },
    {
      id: "choice",
      rule: "getChoice and getYesNo match in any letter case, and refuse other answers",
      points: 2,
      hint: "An answer that matches nothing is not a no, and part of an option is not that option.",
      play: ({ forAll }) => forAll(choices, returnsFirstGoodLine),
    },
    {
      id: "reprompt",
      rule: "Each refused line gets a message and the prompt again, and no extra line is read",
      points: 2,
      hint: "Which of prompting, reading and complaining are inside your loop?",
      play: allPromptProperly,
    },
    {
      id: "random-range",
      rule: "getRandomIntWithinRange stays in range and reaches both ends",
      points: 2,
      hint: "How many whole numbers are there from 3 to 5, and which does nextInt(3) give?",
      falseAlarm: FALSE_ALARM,
      play: coversRange,
    },
    {
      id: "random-uniform",
      rule: "Its values are equally likely",
      points: 2,
      hint: "Which random draws end up as this value, and which as its neighbour? Mind any rounding.",
      falseAlarm: FALSE_ALARM,
      play: isUniform,
    },
  ],
};

export default validator;
