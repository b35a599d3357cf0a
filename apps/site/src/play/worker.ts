import programs from "virtual:programs";
import { type DrawCall, setHost } from "@funfair/basics/host";
import type { Happening, Step, Watcher } from "./messages";

const FRAMES_A_STEP = 1000;

const watchers = import.meta.glob<Watcher>("./views/*/watch.ts", {
  eager: true,
  import: "default",
});

class Pause {
  constructor(readonly why: "input" | "more") {}
}

/** A small generator that every step can start again: mulberry32. */
function dice(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function report(happening: Happening): void {
  postMessage(happening);
}

function play({ program, seed, lines, frames }: Step): void {
  let typed = 0;
  let slept = 0;
  let calls: DrawCall[] = [];
  let roll = dice(seed);
  const isNew = (): boolean => typed === lines.length && slept >= frames;
  watchers[`./views/${program}/watch.ts`]?.((data) => report({ kind: "view", data }), isNew);
  setHost({
    write(text) {
      if (isNew()) report({ kind: "output", text });
    },
    readLine() {
      if (typed === lines.length) throw new Pause("input");
      // New dice at each line, so that leaving out an old round changes nothing after it.
      roll = dice(seed + Math.imul(typed + 1, 0x9e3779b9));
      return lines[typed++] ?? null;
    },
    random: (bound) => (bound ? Math.floor(roll() * bound) : roll()),
    draw: (call) => void calls.push(call),
    sleep(milliseconds) {
      if (isNew()) report({ kind: "frame", calls, milliseconds });
      calls = [];
      if (++slept === frames + FRAMES_A_STEP) throw new Pause("more");
    },
  });
  programs.find(({ id }) => id === program)?.main();
}

addEventListener("message", ({ data }: MessageEvent<Step>) => {
  try {
    play(data);
    report({ kind: "end", why: "finished" });
  } catch (error) {
    if (!(error instanceof Pause)) report({ kind: "output", text: `\n${error}\n` });
    report({ kind: "end", why: error instanceof Pause ? error.why : "crashed" });
  }
});
