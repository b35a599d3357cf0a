import type { Context, Program } from "@funfair/engine";

type Work<T> = (context: Context) => Promise<T>;

/**
 * A context in which runs go to an edited copy of the program. Only the `shared` work is taken over
 * from the original, and trials still play the original.
 */
export function contextOf(
  original: Context,
  program: Program,
  shared: readonly Work<unknown>[] = [],
): Context {
  const done = new Map<Work<unknown>, Promise<unknown>>();
  const copy: Context = {
    ...original,
    program,
    once<T>(work: Work<T>): Promise<T> {
      if (shared.includes(work)) return original.once(work);
      if (!done.has(work)) done.set(work, work(copy));
      return done.get(work) as Promise<T>;
    },
  };
  return copy;
}
