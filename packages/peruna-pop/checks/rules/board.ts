import { nth } from "@funfair/checks";
import { broke, discard, fail, pass, review, type Verdict } from "@funfair/engine";
import { possibleLayouts } from "../board/layouts";
import type { Cell } from "../board/read";
import { isBare, isSymbol } from "../board/tokens";
import { BALLOONS, CAUSE, type Prize, SPOKEN } from "../facts";
import { isDud, type Judge, type Learned } from "../play/learned";
import { games } from "../play/trials";
import type { Game, Pop, View } from "../read/game";
import { totalsShown } from "./totals";

function noBoard({ text, transcript }: View): Verdict {
  const evidence = { transcript: transcript() };
  if (isBare(text)) {
    const message = "The program asks for a balloon without showing the balloons first.";
    return fail(message, { ...evidence, kind: "absent" });
  }
  if (possibleLayouts(text, 19).length > 0 && possibleLayouts(text, 20).length === 0) {
    const hint = "Where does the loop that prints them start, and where does it stop?";
    return fail("The board shows 19 balloons, and not 20.", { ...evidence, hint });
  }
  return review("The grader could not make out twenty balloons here.", evidence);
}

/** In version 1 every whole balloon shows its prize, and keeps it. */
function judgeSeeThrough(board: Cell[], first: Cell[], popped: Pop[], program: Learned): Verdict {
  const { balloon, cell, prize } = popped.at(-1) ?? {};
  if (program.wrongSymbols && cell && prize && cell.kind !== prize) {
    const message = `Balloon ${balloon} held ${SPOKEN[prize]}, but the board shows it as ${cell.text}.`;
    const hint = "Do displayBalloons and pop agree on which value stands for a Peruna?";
    return fail(message, { hint });
  }
  for (const balloon of BALLOONS.filter((each) => !popped.some((pop) => pop.balloon === each))) {
    const [now, was] = [nth(board, balloon - 1), nth(first, balloon - 1)];
    if (!isSymbol(now)) {
      const message = `Version 1 shows every balloon as $ or P, but balloon ${balloon} is shown as "${now.text}".`;
      return fail(message, { kind: "hidden" });
    }
    if (now.kind !== was.kind) {
      const message = `Balloon ${balloon} changed from ${was.text} to ${now.text} without being popped.`;
      return fail(message, { kind: "changed", cause: CAUSE.moved });
    }
  }
  return pass();
}

/** Later a balloon shows its number until it is popped, and then a symbol that tells the prize. */
function judgeHidden(board: Cell[], popped: Pop[]): Verdict {
  const meanings = new Map<string, Prize>();
  for (const [at, { kind, text, amount }] of board.entries()) {
    const pop = popped.find(({ balloon }) => balloon === at + 1);
    if (!pop && kind !== "whole") {
      const message = `Balloon ${at + 1} has not been popped, so it should show its number, and not "${text}".`;
      return fail(message, { kind: "exposed" });
    }
    if (!pop?.prize) continue;
    const { prize } = pop;
    const wrongly = (what: string, how: string): Verdict =>
      fail(`Balloon ${at + 1} held ${SPOKEN[prize]}, but the board ${what}.`, { kind: how });
    if (kind === "whole") return wrongly("does not show it as popped", "unmarked");
    if (text === "" && prize !== "frog") return wrongly("shows no symbol for it", "blank");
    // A frog may well be shown as $0.
    if (kind !== "other" && kind !== prize && amount !== 0)
      return wrongly(`shows it as ${text}`, "wrong");
    const meant = meanings.get(text) ?? prize;
    if (meant !== prize) return wrongly(`shows "${text}" for ${SPOKEN[meant]} too`, "alike");
    meanings.set(text, prize);
  }
  return pass();
}

function judgeGame({ opening, pops }: Game, program: Learned): Verdict {
  if (opening.asks === "no") return broke(opening.transcript()) ?? discard();
  const views = [opening, ...pops.filter(({ last }) => !last).map(({ view }) => view)];
  // With every balloon popped there is no turn left to show a board before.
  for (const [turn, view] of views.slice(0, BALLOONS.length).entries()) {
    const [popped, latest] = [pops.slice(0, turn), pops[turn - 1]];
    // A number that popped nothing is another check's fault, and may well be asked for again.
    if (latest && !view.board && !latest.prize && isDud(latest)) break;
    if (!view.board || !opening.board) return noBoard(view);
    const balloons =
      program.version === 1
        ? judgeSeeThrough(view.board, opening.board, popped, program)
        : judgeHidden(view.board, popped);
    if (balloons.status !== "pass") return { ...balloons, transcript: view.transcript() };
    const totals = totalsShown(view, latest?.due ?? { money: 0, perunas: 0 }, program);
    if (totals.status !== "pass") return totals;
  }
  return pass();
}

/** What is shown before each turn. */
export const board: Judge = async (program, { forAll }) => {
  const { version, layout, example } = program;
  const evidence = { transcript: example.opening.transcript() };
  if (version > 1 && layout?.firstLabel === 0) {
    return fail("The balloons are numbered from 0, and not from 1 to 20.", evidence);
  }
  const isNumbered = () => possibleLayouts(example.opening.text, 20).some((it) => it.firstLabel);
  if (version > 1 && layout?.shows === "covers" && !isNumbered()) {
    return fail("A balloon should show its number until it is popped.", evidence);
  }
  return forAll(games[version], (game) => judgeGame(game, program));
};
