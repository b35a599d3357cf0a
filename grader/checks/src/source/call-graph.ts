import type { CallFact, MethodFact, Piece, Source, SourceFile } from "@funfair/engine";

/** These read input even where the parser cannot tell what their receiver is. */
const READS = /^(next(Line)?|readLine)$/;

function isRead({ effect, name, receiver }: CallFact): boolean {
  return effect === "input" || (receiver !== "" && READS.test(name));
}

function joinsText({ range: sum }: Piece, { strings }: SourceFile): boolean {
  return strings.some(({ range }) => sum.start <= range.start && range.end <= sum.end);
}

/**
 * Who calls whom in a submission. Methods are told apart by name, and code outside any method
 * goes by the empty name.
 *
 * @example
 * ```ts
 * new CallGraph(context.source).repeats("main"); // => false
 * ```
 */
export class CallGraph {
  /** Every call. */
  readonly calls: CallFact[];
  /** The calls that take something from the input. */
  readonly reads: CallFact[];
  /** The methods beside `main` that are called. */
  readonly used: MethodFact[];
  /** Those that are never called. */
  readonly unused: MethodFact[];
  /** The methods that do a sum or draw a random number themselves. */
  private readonly calculating: Set<string>;

  /** It takes in every file that the program needs. */
  constructor({ files }: Source) {
    this.calls = files.flatMap(({ calls }) => calls).filter(({ name }) => name !== "");
    this.reads = this.calls
      .filter(isRead)
      .filter(({ name, receiver }) => receiver !== "new" && !/^(has|close)/.test(name));
    const methods = files.flatMap((file) => file.methods).filter(({ name }) => name !== "main");
    this.used = methods.filter(({ name }) => this.callsTo(name).length > 0);
    this.unused = methods.filter((method) => !this.used.includes(method));
    const sums = files.flatMap((file) => file.arithmetic.filter((sum) => !joinsText(sum, file)));
    const draws = this.calls.filter(({ effect }) => effect === "random");
    this.calculating = new Set([...sums, ...draws].map(({ within }) => within));
  }

  /** A method's name, and those of all that it calls, itself or through others. */
  reachedFrom(method: string): Set<string> {
    const reached = new Set([method]);
    for (const caller of reached) for (const { name } of this.callsIn(caller)) reached.add(name);
    return reached;
  }

  /** The calls that stand in a method's own body. */
  callsIn(method: string): CallFact[] {
    return this.calls.filter(({ within }) => within === method);
  }

  /** The calls of a method, from anywhere. */
  callsTo(method: string): CallFact[] {
    return this.calls.filter(({ name }) => name === method);
  }

  /** The calls that a method makes, itself or through others. */
  madeBy(method: string): CallFact[] {
    const reached = this.reachedFrom(method);
    return this.calls.filter(({ within }) => reached.has(within));
  }

  /** Whether a method calls itself, directly or through others. */
  isRecursive(method: string): boolean {
    return this.madeBy(method).some(({ name }) => name === method);
  }

  /** Whether a method can run more than once in one run of the program. */
  repeats(method: string): boolean {
    const calls = this.callsTo(method);
    if (calls.length > 1 || this.isRecursive(method)) return true;
    return calls.some(
      ({ inLoop, forEachLine, within }) => inLoop || forEachLine || this.repeats(within),
    );
  }

  /** Whether a method works out a number, itself or through others. Joining texts does not count. */
  calculates(method: string): boolean {
    return [...this.reachedFrom(method)].some((name) => this.calculating.has(name));
  }

  /** Whether a method reads input, itself or through others. */
  readsInput(method: string): boolean {
    return this.madeBy(method).some(isRead);
  }

  /** Whether a listener hands a method the lines of input, one call for each. */
  isHandedLines({ name, parameters }: MethodFact): boolean {
    return parameters > 0 && this.callsTo(name).some(({ forEachLine }) => forEachLine);
  }

  /** Whether one call of a method can read answer after answer. */
  readsRepeatedly(method: string): boolean {
    return this.madeBy(method).some(
      (call) =>
        (isRead(call) || this.readsInput(call.name)) &&
        (call.inLoop || this.isRecursive(call.within)),
    );
  }

  /** The calls that can be made before a method's loop begins, going by the order of the lines. */
  callsBeforeLoop(method: string): CallFact[] {
    const starts = this.calls.map(({ within }) => within).filter((name) => !this.callsTo(name)[0]);
    const callers = new Set([...starts, "main"]);
    const early: CallFact[] = [];
    for (const caller of callers) {
      const calls = this.callsIn(caller);
      const leading = calls.filter(({ name, inLoop }) =>
        caller === method ? inLoop || name === method : this.reachedFrom(name).has(method),
      );
      const begins = Math.min(...leading.map(({ line }) => line));
      for (const call of calls) {
        if (call.line > begins || (caller === method && call.inLoop)) continue;
        early.push(call);
        callers.add(call.name);
      }
    }
    return early;
  }
}
