import { through } from "./gate";
import { inventory, isContainer } from "./inventory";

/** Draws that may follow a look without making it stale. */
const FEW_DRAWS = 20;
/** A program that prints at every draw would otherwise be looked into at every draw. */
const MOST_LOOKS = 300;
const MOST_LISTS = 48;

/** The state of a watched run. */
interface Watched {
  /** The two latest containers from each place in the code that makes them. */
  kept: Map<string, unknown[]>;
  /** The latest first. */
  looks: { draws: number; lists: ReturnType<typeof inventory> }[];
  looksLeft: number;
  draws: number;
  drawsAtPrint: number;
  /** Whether anything was made or drawn since the last report. */
  busy: boolean;
}

let watched: Watched | undefined;

function look(run: Watched): void {
  const lists = [...run.kept].flatMap(([place, latest]) =>
    latest.flatMap((container) => inventory(place, container)),
  );
  const fresh = run.looks.filter(({ draws }) => draws >= run.draws - FEW_DRAWS);
  run.looks = [{ draws: run.draws, lists: lists.slice(0, MOST_LISTS) }, ...fresh];
}

/**
 * Makes the `memory` events of a watched run. It holds on to the program's latest arrays, and looks
 * into them when it begins to print, and again when it waits or ends.
 */
export const watch = {
  reset(on: boolean): void {
    watched = on
      ? {
          kept: new Map(),
          looks: [],
          looksLeft: MOST_LOOKS,
          draws: 0,
          drawsAtPrint: 0,
          busy: false,
        }
      : undefined;
  },

  keep(value: unknown, place: string): unknown {
    if (watched && isContainer(value)) {
      const latest = watched.kept.get(place)?.[0];
      if (latest !== value) watched.kept.set(place, [value, latest]);
      watched.busy = true;
    }
    return value;
  },

  drew(): void {
    if (!watched) return;
    watched.draws += 1;
    watched.busy = true;
  },

  prints(): void {
    if (!watched || watched.draws === watched.drawsAtPrint) return;
    watched.drawsAtPrint = watched.draws;
    if (watched.looksLeft-- > 0) look(watched);
  },

  report(): void {
    if (!watched?.busy) return;
    look(watched);
    const lists = watched.looks.flatMap((each) => each.lists);
    const distinct = lists.filter(
      ({ values }, at) =>
        at ===
        lists.findIndex(
          (other) =>
            other.values.length === values.length &&
            other.values.every((value, index) => value === values[index]),
        ),
    );
    Object.assign(watched, { looks: [], looksLeft: MOST_LOOKS, busy: false });
    const json = `${JSON.stringify(distinct)}`;
    through((port) => port.remember(json));
  },
};
