import { type Check, fail, pass } from "@funfair/engine";
import { callsIn, callsThat, isInValidator } from "../readers/roles";

export const usesValidator: Check = {
  id: "uses-validator",
  rule: "All input and all random numbers go through Validator",
  points: 5,
  hint: "Give Validator a method for this, and call that instead.",
  read({ source }) {
    const direct = callsIn(source).find(
      (call) =>
        (call.effect === "input" || call.effect === "random") && !isInValidator(source, call),
    );
    if (direct) {
      const what = direct.effect === "input" ? "reads input" : "draws a random number";
      return fail(`${direct.owner} ${what} by itself, with ${direct.name}.`, { place: direct });
    }
    const used =
      source.files.some(({ name }) => /valid/i.test(name)) ||
      callsThat(source, "input").length + callsThat(source, "random").length > 0;
    return used ? pass() : fail("The program does not use Validator at all.");
  },
};

export const arrays: Check = {
  id: "arrays",
  rule: "The program uses more than one array",
  points: 3,
  hint: "Where could the fleas land, while others are still waiting to jump? Lists do not count.",
  read({ source }) {
    const found = source.files
      .flatMap((file) => file.arrays)
      .filter(({ role }) => role !== "parameter");
    if (found.length >= 2) return pass();
    const what = found[0] ? `only one array, ${found[0].name}` : "no array";
    return fail(`The program has ${what}.`, { place: found[0] });
  },
};

export const constants: Check = {
  id: "constants",
  rule: "The program declares and uses several named constants",
  points: 3,
  hint: "Which numbers appear in your code with no name? The grid's size is one.",
  read({ source }) {
    const declared = source.files.flatMap((file) => file.constants);
    const used = declared.filter(({ uses }) => uses > 0);
    const named = used.filter(({ plain }) => plain);
    if (used.length >= 2 && named.length > 0) return pass();
    const idle = declared.find(({ uses }) => uses === 0);
    const what = named[0]
      ? `only one named constant, ${named[0].name}`
      : "no named constant for a number or a text";
    return fail(
      `The program uses ${what}.${idle ? ` ${idle.name} is declared, but never used.` : ""}`,
      {
        place: idle ?? named[0],
      },
    );
  },
};
