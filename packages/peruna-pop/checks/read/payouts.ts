import { count } from "../facts";
import type { Game, View } from "./game";
import { visibleLines } from "./tokens";

/** A screen's sentences that hold a number, with the numbers blanked. */
function sentences({ text }: View): string[] {
  return visibleLines(text)
    .filter((line) => /\d/.test(line) && /\p{L}{3}/u.test(line))
    .map((line) => line.replace(/-?\d[\d,]*/g, "#").trim());
}

/**
 * Learns how a program announces money: a sentence that follows nearly every money balloon and
 * nothing else. The test says whether a screen has that sentence where the one before did not.
 */
export function payoutTest(games: readonly Game[]): (before: View, after: View) => boolean {
  const pops = games.flatMap((game) => game.pops);
  const paid = pops.filter(({ prize }) => prize === "money").map(({ view }) => sentences(view));
  const unpaid = pops.filter(({ prize }) => prize !== "money").map(({ view }) => view);
  const ordinary = new Set([...games.map(({ opening }) => opening), ...unpaid].flatMap(sentences));
  const payouts = [...new Set(paid.flat())].filter(
    (line) =>
      !ordinary.has(line) && count(paid, (lines) => lines.includes(line)) > 0.8 * paid.length,
  );
  return (before, after) =>
    payouts.some((line) => sentences(after).includes(line) && !sentences(before).includes(line));
}
