import type { Confinement } from "@funfair/engine/language";
import { bubblewrapObstacle, detectConfinement } from "@funfair/runners/shared/confinement";
import { UserError } from "@funfair/support/user-error";

/** Bubblewrap, or with `--allow-unconfined` the best that this machine has. */
export function confinementFor({ allowUnconfined }: { allowUnconfined?: boolean }): Confinement {
  const obstacle = bubblewrapObstacle();
  if (!obstacle || allowUnconfined) return detectConfinement();
  throw new UserError(
    `Grading a class runs other people's code, so it needs bubblewrap: ${obstacle.problem}`,
    `${obstacle.fix}\nTo rely on the portable guard alone, add --allow-unconfined.`,
  );
}
