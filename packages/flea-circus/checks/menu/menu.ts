import { broke, type Context, fail, review, skip, type Verdict } from "@funfair/engine";

import { along, findRoute, type Route, type RouteSearch, rang } from "./routes";

/** The rings of a round that is played only to get past it. Off-by-one bounds still allow it. */
export const SHORT_ROUND = 3;

/** The way from the program's start to its first round. */
export function opening({ program }: Context): Promise<RouteSearch> {
  return findRoute(program, []);
}

/** The way from the end of one round to the next. */
export async function encore(context: Context): Promise<RouteSearch> {
  const search = await context.once(opening);
  return search.route ? findRoute(context.program, along(search.route, SHORT_ROUND)) : search;
}

/** The lines for several rounds in a row, as far as the menu allows. */
export async function linesFor(context: Context, rounds: readonly number[]): Promise<string[]> {
  const lines: string[] = [];
  for (const [index, rings] of rounds.entries()) {
    const { route } = await context.once(index === 0 ? opening : encore);
    if (route) lines.push(...along(route, rings));
  }
  return lines;
}

/** How many of those lines come before the last round's number of rings. */
export async function linesBeforeRings(
  context: Context,
  rounds: readonly number[],
): Promise<number> {
  const { route } = await context.once(rounds.length === 1 ? opening : encore);
  return (await linesFor(context, rounds.slice(0, -1))).length + (route?.before.length ?? 0);
}

/** Why no round could be started. */
export function whyNoRound({ first, likeliest, tried }: RouteSearch): Verdict {
  const broken = broke(likeliest.transcript);
  if (broken) return broken;
  if (first.transcript.ending.kind !== "waiting") {
    return fail("The program ended without asking for anything.", { transcript: first.transcript });
  }
  const unasked = tried.find(
    (made) => rang(made) || /(unoc|empty)[a-z ]*[:=]\s*\d/i.test(made.text),
  );
  if (unasked) {
    const { transcript } = unasked;
    return fail("A round began, but the user had no say in its rings.", { transcript });
  }
  return review(
    "The grader tried the menu's options and the usual answers, but found no prompt at which a number made fleas jump.",
    { transcript: likeliest.transcript },
  );
}

/** Judges with the way to a round. Where there is none, `rings-input` alone is charged. */
export async function withRoute(
  context: Context,
  judge: (route: Route) => Promise<Verdict>,
): Promise<Verdict> {
  const search = await context.once(opening);
  if (search.route) return judge(search.route);
  const why = whyNoRound(search);
  return why.status === "review" ? why : skip("rings-input");
}
