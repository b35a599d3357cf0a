import type { CheckHeading } from "@funfair/engine";

/** Every ready check has an id, a rule, points and a hint of its own, and these replace them. */
export type Heading = Partial<CheckHeading>;

/** A ready check's heading: what the author gave, and the usual for the rest. */
export function headingOf(given: Heading, usual: Omit<CheckHeading, "needs">): CheckHeading {
  const { id = usual.id, rule = usual.rule, points = usual.points, hint = usual.hint } = given;
  return { id, rule, points, hint, needs: given.needs };
}
