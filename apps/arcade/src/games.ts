import { main as balls } from "@funfair/balls";
import { host, setHost } from "@funfair/basics/host";
import { liveView } from "@funfair/drawing-panel/live";
import { FinalProgram } from "@funfair/flea-circus";
import { main as guess } from "@funfair/guess";
import { Pop1 } from "@funfair/peruna-pop/Pop1";
import { Pop2 } from "@funfair/peruna-pop/Pop2";
import { Pop3 } from "@funfair/peruna-pop/Pop3";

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

export const games: readonly Game[] = [
  {
    name: "flea-circus",
    summary: "Ring the bell, and 900 fleas jump",
    play: () => FinalProgram.main(),
  },
  { name: "pop1", summary: "Peruna Pop, with every balloon on show", play: () => Pop1.main() },
  { name: "pop2", summary: "Peruna Pop, with the balloons hidden", play: () => Pop2.main() },
  { name: "pop3", summary: "Peruna Pop, with prizes and the Horned Frog", play: () => Pop3.main() },
  { name: "guess", summary: "Think of a number, and the computer finds it", play: guess },
  {
    name: "balls",
    summary: "Ten bouncing balls, in a browser tab",
    play: () => inBrowser(balls),
    animation: balls,
  },
];
