import type { Happening } from "./messages";
import { happenings } from "./step";

/** Where a program is shown. */
export interface Screen {
  /** Clears it for a new run, which goes on until `stopped`. */
  reset(stopped: AbortSignal): void;
  /** Shows what concerns it, and may take time over that. */
  show(happening: Happening, stopped: AbortSignal): Promise<void> | void;
  /** Waits for a line; `undefined` means that the user stopped the program. */
  readLine?(): Promise<string | undefined>;
  focus?(): void;
}

/** How a run ended. After `no-worker` it can be played on from where it was. */
export type Ending = "finished" | "stopped" | "crashed" | "no-worker";

/** One run of a program: all that is needed to go on with it. */
export interface Run {
  program: string;
  seed: number;
  lines: string[];
  frames: number;
  stopped: AbortSignal;
}

/** Plays a run on the screens until it ends, and tells whether it is working or asking for a line. */
export async function play(
  run: Run,
  screens: Screen[],
  tell: (state: "working" | "asking") => void,
): Promise<Ending> {
  const { program, seed, lines, stopped } = run;
  while (!stopped.aborted) {
    tell("working");
    let last: Happening | undefined;
    for await (last of happenings({ program, seed, lines, frames: run.frames }, stopped)) {
      const happening = last;
      await Promise.all(screens.map((screen) => screen.show(happening, stopped)));
      if (happening.kind === "frame") run.frames += 1;
    }
    if (stopped.aborted || last?.kind !== "end") break;
    if (last.why === "more") continue;
    if (last.why !== "input") return last.why;
    tell("asking");
    const line = await screens.find((screen) => screen.readLine)?.readLine?.();
    if (line === undefined) break;
    lines.push(line);
  }
  return "stopped";
}

/** Waits. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Whether the visitor has asked for less movement. */
export const calm: boolean = matchMedia("(prefers-reduced-motion: reduce)").matches;
