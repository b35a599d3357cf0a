import { fail, pass, review, type Verdict } from "@funfair/engine";
import type { Table } from "../play/table";
import type { Score, View } from "../read/game";
import { visibleLines } from "../read/tokens";
import { PERUNA_WORD } from "../read/totals";
import { CAUSE } from "./causes";

const NAMES: Readonly<Record<keyof Score, string>> = { money: "money", perunas: "Peruna count" };

/** Whether some changing line speaks of Perunas even on turns that found none. */
function hintsAtPerunas({ games }: Table): boolean {
  const pops = games.flatMap((game) => game.pops);
  const lines = pops
    .filter(({ prize, last }) => prize === "money" && !last)
    .map(({ view }) =>
      visibleLines(view.text)
        .filter((line) => /\p{L}{3}/u.test(line) && PERUNA_WORD.test(line))
        .map((line) => line.replace(/\$ *[\d,.]+|\d{2,}/g, ""))
        .join(),
    );
  return new Set(lines).size > 2;
}

/** The verdict on a total that the grader has found nowhere; a pass if it has found both. */
export function totalsFound(table: Table, view: View): Verdict {
  const { money, perunas } = table.habits.totals;
  if (money && perunas) return pass();
  const transcript = view.transcript();
  if (money && hintsAtPerunas(table)) {
    const message = "The grader looked for a number that counts the Perunas, and found none.";
    return review(message, { transcript });
  }
  const missing =
    money || perunas
      ? `${NAMES[money ? "perunas" : "money"]} is`
      : "money and the Peruna count are";
  return fail(`The ${missing} not shown before each turn.`, { transcript, cause: CAUSE.noTotals });
}

/** Whether a screen shows both totals: in their usual places, or else in any words. */
export function totalsShown(view: View, due: Score, table: Table): Verdict {
  const found = totalsFound(table, view);
  if (found.status !== "pass") return found;
  const { start = 0, step = 1 } = table.habits.totals.perunas ?? {};
  const written: Score = { money: due.money, perunas: start + step * due.perunas };
  for (const total of ["money", "perunas"] as const) {
    if (view[total].length > 0 || view.figures.all.includes(written[total])) continue;
    const message = `The ${NAMES[total]} is not shown before this turn.`;
    return fail(message, { transcript: view.transcript(), kind: total });
  }
  return pass();
}
