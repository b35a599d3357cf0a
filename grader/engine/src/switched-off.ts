import type { CheckResult } from "./result";
import { writeToken } from "./token";
import { prerequisiteOf, skip } from "./verdict";

/** The checks that a skipped one waits for: the one that it names, the one that this names, and so on. */
function awaitedBy(check: CheckResult, all: readonly CheckResult[]): CheckResult[] {
  const chain = new Set([check]);
  for (const { status, message } of chain) {
    const next = status === "skip" && all.find(({ id }) => id === prerequisiteOf(message));
    if (next) chain.add(next);
  }
  return [...chain].slice(1);
}

/**
 * A check's result, given that some checks are switched off. A fault that the course does not mark
 * must not cost marks elsewhere, so what it kept from being judged goes to review.
 */
export function despiteSwitchedOff(
  check: CheckResult,
  { checks, seed }: { checks: readonly CheckResult[]; seed: number },
  isOff: (id: string) => boolean,
): CheckResult {
  const awaited = awaitedBy(check, checks);
  const [named, fault] = [awaited[0], awaited.at(-1)];
  if (!named || !fault) return check;
  if (!isOff(fault.id)) {
    return isOff(named.id) ? { ...check, message: skip(fault.id).message } : check;
  }
  const { message, hint, place, counterexample } = fault;
  const reason = "Something that this course does not mark kept this from being judged.";
  return {
    ...check,
    status: "review",
    message: `${reason} ${message}`.trim(),
    hint,
    ...(place && { place }),
    ...(counterexample && {
      counterexample: { ...counterexample, case: writeToken({ check: check.id, seed }) },
    }),
  };
}
