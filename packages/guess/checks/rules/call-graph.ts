import type { CallFact, Source } from "@funfair/engine";

const READS = /^(next(Line)?|readLine)$/;

/** Whether a call reads input. */
function isRead({ effect, name, receiver }: CallFact): boolean {
  return effect === "input" || (receiver !== "" && READS.test(name));
}

/** Those of these calls that take something from the input. */
export function readsAmong(calls: readonly CallFact[]): CallFact[] {
  return calls
    .filter(isRead)
    .filter(({ name, receiver }) => receiver !== "new" && !/^(has|close)/.test(name));
}

/** Who calls whom in a submission. Methods are told apart by name. */
export class CallGraph {
  readonly calls: CallFact[];

  constructor(source: Source) {
    this.calls = source.files.flatMap(({ calls }) => calls);
  }

  /** A method's name, and those of all that it calls, itself or through others. */
  reachedFrom(method: string): Set<string> {
    const reached = new Set([method]);
    for (const name of reached) {
      for (const call of this.calls)
        if (call.within === name && name !== "") reached.add(call.name);
    }
    return reached;
  }

  /** The calls that a method makes, itself or through others. */
  madeBy(method: string): CallFact[] {
    const reached = this.reachedFrom(method);
    return this.calls.filter(({ within }) => reached.has(within));
  }

  callsTo(method: string): CallFact[] {
    return this.calls.filter(({ name }) => name === method);
  }

  reads(method: string): boolean {
    return this.madeBy(method).some(isRead);
  }

  isRecursive(method: string): boolean {
    return this.madeBy(method).some(({ name }) => name === method);
  }

  /** Whether a method can read answer after answer, as a game must. */
  readsRepeatedly(method: string): boolean {
    return this.madeBy(method).some(
      (call) =>
        (isRead(call) || this.reads(call.name)) && (call.inLoop || this.isRecursive(call.within)),
    );
  }
}
