import { FleaProject } from "../../../../packages/flea-circus/src/FleaProject";
import type { Happening } from "./messages";

/** However long a round is, it is shown in at most this many pictures. */
const PICTURES = 80;

/** Reports the flea reference's grids as its bell rings. Rounds already shown are left out. */
export function watchFleas(report: (happening: Happening) => void, isNew: () => boolean): void {
  const { playRound, ringBell } = FleaProject;
  FleaProject.playRound = (rings) => {
    if (!isNew()) return;
    let ring = 0;
    FleaProject.ringBell = (before) => {
      if (ring === 0) report({ kind: "fleas", grid: before, ring, rings });
      const grid = ringBell(before);
      ring += 1;
      const shown = ring === rings || ring % Math.ceil(rings / PICTURES) === 0;
      if (shown) report({ kind: "fleas", grid, ring, rings });
      return grid;
    };
    playRound(rings);
  };
}
