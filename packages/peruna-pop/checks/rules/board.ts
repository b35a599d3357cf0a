import {
  type BehaviourCheck,
  broke,
  discard,
  fail,
  pass,
  review,
  type Verdict,
} from "@funfair/engine";
import { BALLOONS, nth, type Prize, SPOKEN, type Version } from "../facts";
import { atTable, isDud, type Table } from "../play/table";
import { games } from "../play/trials";
import type { Cell } from "../read/board";
import type { Game, Habits, Pop, View } from "../read/game";
import { possibleLayouts } from "../read/layouts";
import { isBare, isSymbol } from "../read/tokens";
import { CAUSE } from "./causes";
import { totalsShown } from "./totals-shown";

function noBoard(view: View): Verdict {
  const transcript = view.transcript();
  if (isBare(view.text)) {
    const message = "The program asks for a balloon without showing the balloons first.";
    return fail(message, { transcript, kind: "absent" });
  }
  if (possibleLayouts(view.text, 19).length > 0 && possibleLayouts(view.text, 20).length === 0) {
    const hint = "Where does the loop that prints them start, and where does it stop?";
    return fail("The board shows 19 balloons, and not 20.", { transcript, hint });
  }
  const message = "The grader looked for twenty balloons here, and could not make them out.";
  return review(message, { transcript });
}

/** In version 1 every whole balloon shows its prize, and keeps it. */
function judgeSeeThrough(board: Cell[], first: Cell[], popped: readonly Pop[]): Verdict {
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

/** Shows a board's wrong symbols by the first pop that belies one. */
function judgeSymbols({ pops }: Game): Verdict {
  for (const { balloon, cell, prize, view } of pops) {
    if (!cell || !prize || cell.kind === prize) continue;
    return fail(
      `Balloon ${balloon} held ${SPOKEN[prize]}, but the board shows it as ${cell.text}.`,
      {
        transcript: view.transcript(),
        hint: "Do displayBalloons and pop agree on which value stands for a Peruna?",
      },
    );
  }
  return discard();
}

/** Later a balloon shows its number until it is popped, and then a symbol that tells the prize. */
function judgeHidden(board: Cell[], popped: readonly Pop[]): Verdict {
  const meanings = new Map<string, Prize>();
  for (const balloon of BALLOONS) {
    const { kind, text, amount } = nth(board, balloon - 1);
    const pop = popped.find((each) => each.balloon === balloon);
    if (!pop && kind !== "whole") {
      const message = `Balloon ${balloon} has not been popped, so it should show its number, and not "${text}".`;
      return fail(message, { kind: "exposed" });
    }
    if (!pop?.prize) continue;
    const held = `Balloon ${balloon} held ${SPOKEN[pop.prize]}`;
    if (kind === "whole") {
      return fail(`${held}, but the board does not show it as popped.`, { kind: "unmarked" });
    }
    if (text === "" && pop.prize !== "frog") {
      return fail(`${held}, but the board shows no symbol for it.`, { kind: "blank" });
    }
    // A frog may well be shown as $0.
    if (kind !== "other" && kind !== pop.prize && amount !== 0) {
      return fail(`${held}, but the board shows it as ${text}.`, { kind: "wrong" });
    }
    const meant = meanings.get(text) ?? pop.prize;
    if (meant !== pop.prize) {
      const message = `The board shows ${SPOKEN[meant]} and ${SPOKEN[pop.prize]} alike, as "${text}".`;
      return fail(message, { kind: "alike" });
    }
    meanings.set(text, pop.prize);
  }
  return pass();
}

function judgeGame({ opening, pops }: Game, table: Table): Verdict {
  if (opening.asks === "no") return broke(opening.transcript()) ?? discard();
  const views = [opening, ...pops.filter(({ last }) => !last).map(({ view }) => view)];
  // With every balloon popped there is no turn left to show a board before.
  for (const [turn, view] of views.slice(0, BALLOONS.length).entries()) {
    const popped = pops.slice(0, turn);
    // A number that popped nothing is another check's fault, and may well be asked for again.
    const latest = popped.at(-1);
    if (latest && !view.board && !latest.prize && isDud(latest)) break;
    if (!view.board || !opening.board) return noBoard(view);
    const balloons =
      table.habits.version === 1
        ? judgeSeeThrough(view.board, opening.board, popped)
        : judgeHidden(view.board, popped);
    if (balloons.status !== "pass") return { ...balloons, transcript: view.transcript() };
    const totals = totalsShown(view, latest?.due ?? { money: 0, perunas: 0 }, table);
    if (totals.status !== "pass") return totals;
  }
  return pass();
}

function misnumbered({ version, layout }: Habits, { text }: View): string | undefined {
  if (version === 1) return undefined;
  if (layout?.firstLabel === 0) return "The balloons are numbered from 0, and not from 1 to 20.";
  if (!layout?.cover) return undefined;
  const isNumbered = possibleLayouts(text, 20).some(({ style }) => style === "numbers");
  return isNumbered ? undefined : "A balloon should show its number until it is popped.";
}

/** What is shown before each turn. */
export function board(version: Version, points: number): BehaviourCheck {
  const balloons =
    version === 1 ? "every balloon as $ or P" : "each balloon's number or, once popped, its symbol";
  return {
    id: "board",
    rule: `Before each turn it shows the money, the Peruna count and ${balloons}`,
    points,
    hint: "What does displayBalloons print for each kind of balloon, and is it called on every turn?",
    play: atTable(version, async (table, { forAll }) => {
      const { opening } = table.example;
      const wrong = misnumbered(table.habits, opening);
      if (wrong) return fail(wrong, { transcript: opening.transcript() });
      if (table.habits.wrongSymbols) return forAll(games[version], judgeSymbols);
      return forAll(games[version], (game) => judgeGame(game, table));
    }),
  };
}
