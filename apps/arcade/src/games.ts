import programs from "virtual:programs";
import { host, setHost } from "@funfair/basics/host";
import { liveView } from "@funfair/drawing-panel/live";

/** A reference solution that can be played. */
export interface Game {
  name: string;
  summary: string;
  play(): void;
  /** For an animation: the program alone, to be filmed with no display. */
  animation?(): void;
}

function inBrowser(program: () => void): void {
  const { draw, sleep } = liveView();
  setHost({ ...host(), draw, sleep });
  program();
}

export const games: readonly Game[] = programs.map(({ id: name, summary, draws, main }) =>
  draws
    ? { name, summary, play: () => inBrowser(main), animation: main }
    : { name, summary, play: main },
);
