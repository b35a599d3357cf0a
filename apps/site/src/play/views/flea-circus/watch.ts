import { FleaProject } from "../../../../../../packages/flea-circus/src/FleaProject";

/** The fleas on each square, after one ring of a round. */
export interface Ring {
  grid: number[][];
  ring: number;
  rings: number;
}

/** However long a round is, it is shown in at most this many pictures. */
const PICTURES = 80;

/** Reports the flea reference's grids as its bell rings. Rounds already shown are left out. */
export default function watchFleas(report: (ring: Ring) => void, isNew: () => boolean): void {
  const { playRound, ringBell } = FleaProject;
  FleaProject.playRound = (rings) => {
    if (!isNew()) return;
    let ring = 0;
    FleaProject.ringBell = (before) => {
      if (ring === 0) report({ grid: before, ring, rings });
      const grid = ringBell(before);
      ring += 1;
      const shown = ring === rings || ring % Math.ceil(rings / PICTURES) === 0;
      if (shown) report({ grid, ring, rings });
      return grid;
    };
    playRound(rings);
  };
}
