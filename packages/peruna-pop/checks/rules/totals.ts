import { shapeOf } from "@funfair/checks";
import { discard, fail, pass, review, skip, type Verdict } from "@funfair/engine";
import { CAUSE, SPOKEN, type Version } from "../facts";
import { type Judge, type Learned, popsNothing } from "../play/learned";
import { games } from "../play/trials";
import { turnsIn } from "../read/format";
import type { Game, Pop, Score, View } from "../read/game";

const NAMES = { money: "the money won so far", perunas: "the number of Perunas found" } as const;
const TOTALS = ["money", "perunas"] as const;

/**
 * The verdict on a total that no number follows; nothing if both are found. It is surely not shown
 * if two screens have the same words and signs while it differs. Otherwise a person must look.
 */
function missingTotal({ totals, games }: Learned, view: View): Verdict | undefined {
  const missing = TOTALS.filter((total) => !totals[total]);
  if (missing.length === 0) return undefined;
  const pops = turnsIn(games).map(({ view, due }) => ({ shape: shapeOf(view.rest), due }));
  const hidden = missing.filter((total) =>
    pops.some((a) => pops.some((b) => a.shape === b.shape && a.due[total] !== b.due[total])),
  );
  const names = (hidden.length > 0 ? hidden : missing).map((it) => NAMES[it]).join(" or ");
  const evidence = { transcript: view.transcript(), cause: CAUSE.noTotals };
  if (hidden.length > 0)
    return fail(`Nothing that is shown before each turn gives ${names}.`, evidence);
  return review(`The grader looked for ${names}, and could not make that out.`, evidence);
}

/** Whether a screen shows both totals: in their usual places, or else in any words. */
export function totalsShown(view: View, due: Score, program: Learned): Verdict {
  const { start = 0, step = 1 } = program.totals.perunas ?? {};
  const written: Score = { money: due.money, perunas: start + step * due.perunas };
  const isAbsent = (total: keyof Score): boolean =>
    view[total] === undefined && !view.counts.all.includes(written[total]);
  const [kind, missing] = [TOTALS.find(isAbsent), missingTotal(program, view)];
  if (missing || !kind) return missing ?? pass();
  return fail(`This turn does not show ${NAMES[kind]}.`, { transcript: view.transcript(), kind });
}

/** What the money should have done, if it did something else. */
function moneyShould({ prize, amount, before, after, due }: Pop, version: Version) {
  if (prize === "money" && amount === undefined && version === 3) {
    return after.money > before.money ? undefined : `rise from $${before.money}`;
  }
  if (after.money === due.money) return undefined;
  if (due.money === before.money) return `stay at $${due.money}`;
  return `go from $${before.money} to $${due.money}`;
}

function judgeGame({ opening, pops }: Game, version: Version): Verdict {
  if (opening.money || opening.perunas) {
    const message = "Nothing has been popped yet, so the money and the Peruna count should be 0.";
    const cause = opening.perunas ? CAUSE.perunas : CAUSE.money;
    return fail(message, { transcript: opening.transcript(), kind: "start", cause });
  }
  let verdict = discard();
  for (const pop of pops) {
    const { balloon, view, prize, amount, after, due, last } = pop;
    if (last || !prize || prize === "frog") continue;
    const held = `Balloon ${balloon} held ${amount === undefined ? SPOKEN[prize] : `$${amount}`}`;
    const wrongly = (kind: keyof Score, what: string): Verdict =>
      fail(`${held}, so ${what}.`, { transcript: view.transcript(), kind, cause: CAUSE[kind] });
    const should = moneyShould(pop, version);
    if (should)
      return wrongly("money", `the money should ${should}, but it is shown as $${after.money}`);
    const count = `the Peruna count should be ${due.perunas}, but it is ${after.perunas}`;
    if (after.perunas !== due.perunas) return wrongly("perunas", count);
    if (view.money !== undefined || view.perunas !== undefined) verdict = pass();
  }
  return verdict;
}

/** The running totals. */
export const totals: Judge = async (program, { forAll }) => {
  const { version, example } = program;
  if (popsNothing(program.games)) return skip("pop");
  const verdict = await forAll(games[version], (game) => judgeGame(game, version));
  const missing = missingTotal(program, example.pops[0]?.view ?? example.opening);
  // One missing total is charged to `board`, and the other has just been judged.
  if (!missing || verdict.status === "fail") return verdict;
  return verdict.status === "pass" && missing.status === "fail" ? verdict : missing;
};
