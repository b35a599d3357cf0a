import { FALSE_ALARM, style } from "@funfair/checks";
import type { Check, Exercise, ExerciseSet } from "@funfair/engine";
import type { Version } from "./checks/facts";
import { type Judge, judgeLearned } from "./checks/play/learned";
import { board } from "./checks/rules/board";
import { deal } from "./checks/rules/deal";
import { endless, ends } from "./checks/rules/endings";
import { frog } from "./checks/rules/frog";
import { pop } from "./checks/rules/pop";
import { random } from "./checks/rules/random";
import { noRepop, range } from "./checks/rules/refusals";
import { totals } from "./checks/rules/totals";
import { values } from "./checks/rules/values";

/** Other names that pass, with a note, for the two methods that must be there. */
const OTHER_NAMES: Readonly<Record<string, RegExp>> = {
  pop: /^(?!is|was|has|can|play|run|peruna).*pop(?!ul|ped)/i,
  getBalloonValue: /bal+o+ns?_?(v|amount|worth|money|prize)|^get.*val(?!id)/i,
};

function checksOf(version: Version): Check[] {
  /** Picks the one for this version. A check that is worth nothing is not part of that version. */
  const by = <T>(one: T, two: T, three: T = two): T => ({ 1: one, 2: two, 3: three })[version];
  const source = [
    style.header(),
    style.comments({ hint: "Above each method, main included, say in a sentence what it does." }),
    style.methods({
      names: by(["pop"], ["pop"], ["pop", "getBalloonValue"]),
      suggested: ["inflate", "displayBalloons", "selectBalloon"],
      standsFor: (name, wanted) => OTHER_NAMES[wanted]?.test(name) === true,
      points: by(2, 2, 1),
    }),
    style.arrays({
      least: by(1, 2),
      lasting: true,
      rule: `The balloons are kept in an array${by("", ", and a second array records which are popped")}`,
      points: by(2, 2, 1),
      hint: by(
        "One array can hold what all twenty balloons hide.",
        "What a balloon hides and whether it is popped are two facts. Where is each one kept?",
      ),
    }),
  ];
  const judged = (judge: Judge) => judgeLearned(version, judge);
  // Single turns are judged before whole deals, so that a crash is charged where it happens.
  const behaviour: Check[] = [
    {
      id: "board",
      rule: `Before each turn it shows the money, the Peruna count and ${by("every balloon as $ or P", "each balloon's number or, once popped, its symbol")}`,
      points: by(5, 5, 3),
      hint: "What does displayBalloons print for each kind of balloon, and is it called on every turn?",
      play: judged(board),
    },
    {
      id: "pop",
      rule: `A pop reveals the chosen balloon${by(", and money is $100", ", money is $100, and play goes on to the fourth Peruna or the last balloon", "")}`,
      points: by(4, 3, 2),
      hint: "Follow the number that the player types, from selectBalloon through pop to the array.",
      play: judged(pop),
    },
    {
      id: "totals",
      rule: "The money and the Peruna count follow the pops",
      points: by(5, 4, 3),
      hint: "Which line changes each total, and does it run before the totals are shown?",
      play: judged(totals),
    },
    {
      id: "deal",
      rule: `Ten balloons hide money and ten hide a Peruna${by("", "", ", before the frog replaces one")}`,
      points: by(4, 3, 2),
      hint: "Chance alone seldom gives ten and ten. What makes sure of the count in your deal?",
      play: judged(deal),
      falseAlarm: 2 * FALSE_ALARM,
    },
    {
      id: "random",
      rule: "The layout changes from game to game, and any balloon can hide either kind",
      points: by(4, 3, 2),
      hint: "Which positions can your random numbers reach? Look at the lowest and the highest.",
      play: judged(random),
      falseAlarm: FALSE_ALARM,
    },
    {
      id: "endless",
      rule: "The game does not end by itself",
      points: by(2, 0),
      hint: "What can make the condition of your main loop false?",
      play: judged(endless),
    },
    {
      id: "range",
      rule: "A number outside 1 to 20 is asked for again, and changes nothing",
      points: by(0, 3, 2),
      hint: "Is the number tested at both ends before it is used, and again after every new try?",
      play: judged(range),
    },
    {
      id: "no-repop",
      rule: "A balloon that is already popped is asked for again, and changes nothing",
      points: by(0, 3, 2),
      hint: "Where is a balloon marked as popped, and is that mark looked at after every new try?",
      play: judged(noRepop),
    },
    {
      id: "frog",
      rule: "One frog hides in any balloon; it takes the money, leaves the Peruna count, and play goes on",
      points: by(0, 0, 4),
      hint: "Follow the frog's value through pop: which branches does it enter?",
      play: judged(frog),
      falseAlarm: FALSE_ALARM,
    },
    {
      id: "values",
      rule: "Amounts are multiples of 50 from $50 to $1000, and all twenty can occur",
      points: by(0, 0, 3),
      hint: "Work out the lowest and the highest number that getBalloonValue can return.",
      play: judged(values),
      falseAlarm: FALSE_ALARM,
    },
    {
      id: "ends",
      rule: "The game ends at the fourth Peruna, no sooner or later, and shows the winnings",
      points: by(0, 0, 3),
      hint: "For which Peruna counts is the condition of your main loop true?",
      play: judged(ends),
    },
  ];
  return [...source, ...behaviour.filter(({ points }) => points > 0)];
}

function exercise(version: Version, summary: string): Exercise {
  return {
    id: `pop${version}`,
    title: `Peruna Pop, version ${version}`,
    summary,
    entry: `Pop${version}`,
    handIn: "sources-and-classes",
    options: { deal: ["ten-each", "coin-flip"] },
    checks: checksOf(version),
  };
}

const perunaPop: ExerciseSet = {
  id: "peruna-pop",
  title: "Peruna Pop",
  summary: "All three versions of the balloon game, handed in together",
  parts: [
    exercise(1, "Pop see-through balloons for money or Perunas"),
    exercise(2, "Hide the prizes, and refuse bad choices"),
    exercise(3, "Add random amounts, the Horned Frog and an ending"),
  ],
};

export default perunaPop;
