import { FALSE_ALARM } from "@funfair/checks";
import type { Exercise } from "@funfair/engine";
import { everyBallBounces } from "./checks/rules/bounce";
import { exactlyFive } from "./checks/rules/count";
import { allDifferent } from "./checks/rules/different";
import { pacedAndClean } from "./checks/rules/pacing";
import { followsTheDice } from "./checks/rules/random";
import { color, size, speed } from "./checks/rules/traits";
import { givenBalls, ifToldApart, onceBegun, watching } from "./checks/watching";

const balls: Exercise = {
  id: "balls",
  title: "Bouncing balls",
  summary: "Animate ten balls of different sizes, colours and speeds",
  entry: "balls",
  checks: [
    {
      id: "vertical",
      rule: "Exactly five balls move up and down",
      points: 0.5,
      hint: "Count the turns of the loop that draws them. Does every one of them move?",
      falseAlarm: FALSE_ALARM,
      play: watching(onceBegun(ifToldApart((runs) => exactlyFive(runs, "vertical")))),
    },
    {
      id: "horizontal",
      rule: "Exactly five balls move left and right",
      points: 1,
      hint: "Which coordinate changes for a ball that goes sideways, and how many do you draw?",
      falseAlarm: FALSE_ALARM,
      play: watching(ifToldApart((runs) => exactlyFive(runs, "horizontal"))),
    },
    {
      id: "sizes",
      rule: "Within each five, no two balls have the same size",
      points: 0.75,
      hint: "Where does each ball get the size that you hand to fillOval?",
      falseAlarm: FALSE_ALARM,
      play: watching((runs) => allDifferent(runs, ["vertical", "horizontal"], size)),
    },
    {
      id: "colors",
      rule: "Within each five, no two balls have the same colour",
      points: 0.75,
      hint: "The pen keeps its colour until you change it. When do you change it?",
      falseAlarm: FALSE_ALARM,
      play: watching((runs) => allDifferent(runs, ["vertical", "horizontal"], color)),
    },
    {
      id: "speeds",
      rule: "No two of the left-and-right balls have the same speed",
      points: 0.5,
      hint: "What is added to each ball's x in one frame? Its sign is only the direction.",
      falseAlarm: FALSE_ALARM,
      play: watching(ifToldApart((runs) => allDifferent(runs, ["horizontal"], speed))),
    },
    {
      id: "random",
      rule: "Other random numbers give another animation",
      points: 0.25,
      hint: "Could Random choose where a ball starts, or how it looks?",
      falseAlarm: FALSE_ALARM,
      play: watching(givenBalls(onceBegun(followsTheDice))),
    },
    {
      id: "bounce",
      rule: "Every ball turns round at both edges of the panel",
      points: 1,
      hint: "What do you compare each ball's position with, and what happens to its speed then?",
      falseAlarm: FALSE_ALARM,
      play: watching(givenBalls(onceBegun(ifToldApart(everyBallBounces)))),
    },
    {
      id: "frames",
      rule: "Frames are paced with sleep, and leave no trails",
      points: 0.25,
      hint: "In what order does your loop draw, sleep and erase?",
      falseAlarm: FALSE_ALARM,
      play: watching(givenBalls(onceBegun(pacedAndClean))),
    },
  ],
};

export default balls;
