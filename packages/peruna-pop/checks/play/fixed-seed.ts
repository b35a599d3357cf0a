import { BALLOONS, nth } from "../facts";
import { type Deal, holding } from "./deals";

/** Whether no balloon hides money in one deal and a Peruna in another. The frog may still move. */
export function hasOneLayout(deals: readonly Deal[]): boolean {
  const money = new Set(deals.flatMap((deal) => holding(deal, "money")));
  const perunas = new Set(deals.flatMap((deal) => holding(deal, "peruna")));
  return !BALLOONS.some((balloon) => money.has(balloon) && perunas.has(balloon));
}

/**
 * Whether the program seeds its own dice, and so deals the same game every time. Only `random` is
 * charged for that: the other checks judge what the one deal shows.
 */
export function hasFixedSeed(deals: readonly Deal[]): boolean {
  const { events } = nth(deals, 0).example.transcript;
  return hasOneLayout(deals) && events.some((event) => event.kind === "draws" && event.seeded > 0);
}

/** The note on a check that passes for want of other deals. */
export const ONE_DEAL = "Every game is dealt alike, so this was judged on that one deal.";
