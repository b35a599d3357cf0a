import { listed, nth, sum } from "@funfair/checks";
import { counted, fail, type Picture, pass, type Verdict } from "@funfair/engine";
import { named, picture } from "./describe";
import { columnOf, type Grid, neighboursOf, rowOf, SIZE, SQUARES } from "./grid";
import { Pairing } from "./pairing";

const HINTS = {
  lost: "What becomes of a flea that heads for a wall, or lands where another flea is?",
  gained: "What does the grid that the fleas land on hold before the first one lands?",
  stayed: "What does a flea do when its direction is blocked? Does every number lead to a move?",
  wrapped: "What does a flea do when its direction leads off the grid?",
  far: "How many of row and column does a jump change, and can a flea that has landed jump again?",
  unclear:
    "Follow a flea whose direction leads off the grid, and one that lands on a square that your loops have yet to visit.",
};

function beforeAndAfter(before: Grid, from: readonly number[], after: Grid, to: number[]): Picture {
  return picture(
    { title: "Before the ring", grid: before, marked: from },
    { title: "After it", grid: after, marked: to },
  );
}

/** Fails a grid that has lost or gained fleas. */
export function keepsFleas(had: number, after: Grid, when: string): Verdict {
  const has = sum(after);
  if (after.some((fleas) => fleas < 0)) {
    return fail(`A square holds fewer than no fleas ${when}.`, { kind: "negative" });
  }
  if (has === had) return pass();
  const kind = has < had ? "lost" : "gained";
  const message = `The grid began with ${counted(had, "flea")}, but holds ${has} ${when}.`;
  return fail(message, { kind, hint: HINTS[kind] });
}

/** With a single flea, the mistake can be named. */
function strayFlea(before: Grid, after: Grid): Verdict {
  const [from, to] = [before.indexOf(1), after.indexOf(1)];
  const rows = Math.abs(rowOf(from) - rowOf(to));
  const columns = Math.abs(columnOf(from) - columnOf(to));
  const wrapped = rows * columns === 0 && rows + columns === SIZE - 1;
  const [what, hint] =
    from === to
      ? ["stayed where it was", HINTS.stayed]
      : wrapped
        ? [`came back in on the other side, at ${named(to)}`, HINTS.wrapped]
        : [`ended up on ${named(to)}, which is not directly beside, above or below it`, HINTS.far];
  const shown = beforeAndAfter(before, [from], after, [to]);
  return fail(`The flea on ${named(from)} ${what}.`, { kind: "stray", hint, picture: shown });
}

/** Passes when one legal jump for each flea can turn the first grid into the second. */
export function oneJumpEach(before: Grid, after: Grid): Verdict {
  const kept = keepsFleas(sum(before), after, "after the ring");
  if (kept.status === "fail") {
    const [from = [], to = []] = [before, after].map((grid) =>
      SQUARES.filter((square) => grid[square]),
    );
    return from.length > 9 ? kept : { ...kept, picture: beforeAndAfter(before, from, after, to) };
  }
  const { stranded, trap } = new Pairing(before, after);
  if (stranded === 0) return pass();
  if (sum(before) === 1) return strayFlea(before, after);
  const around = [...new Set(trap.flatMap(neighboursOf))];
  const had = counted(sum(trap.map((square) => nth(before, square))), "flea");
  const has = sum(around.map((square) => nth(after, square)));

  return fail(
    `Before the ring there ${had === "1 flea" ? "was" : "were"} ${had} on ${listed(trap.map(named), "and")}. ` +
      `After it the neighbouring squares hold ${has === 0 ? "none" : `only ${has}`}, ` +
      "so a flea did not make exactly one jump to a neighbour.",
    {
      kind: "stray",
      hint: HINTS.unclear,
      picture: beforeAndAfter(before, trap, after, around),
    },
  );
}
