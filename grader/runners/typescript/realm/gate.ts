import { type Port, STOP } from "../port";

const StackOverflow = RangeError;
let socket: { port: Port };
let allowance = 0;
let fuel = 0;
let burnt = 0;
let over = true;

export function plugInto(given: { port: Port }): void {
  socket = given;
}

/** Starts a run that may take this many steps between two lines of input. */
export function open(steps: number): void {
  allowance = Math.min(steps, Number.MAX_SAFE_INTEGER);
  fuel = allowance;
  burnt = 0;
  over = false;
}

/** Ends the run if it is still going, and returns the steps that it took. */
export function close(): number {
  if (!over) refuel();
  over = true;
  fuel = 0;
  return burnt;
}

export function isOver(): boolean {
  return over;
}

export function refuel(): void {
  burnt += allowance - Math.max(fuel, 0);
  fuel = allowance;
}

export function step(): void {
  if (--fuel < 0) halt("limit", "steps");
}

/**
 * The only way to the harness. What the harness throws stays here: but for `STOP`, that can only be
 * its own realm's error for a full stack.
 */
export function through<Result>(use: (port: Port) => Result): Result {
  if (over) throw STOP;
  try {
    return use(socket.port);
  } catch (error) {
    if (error !== STOP) throw new StackOverflow("Maximum call stack size exceeded");
    close();
    throw STOP;
  }
}

export function halt(kind: "limit" | "blocked" | "missing", detail: string): never {
  return through((port) => port.halt(kind, detail));
}

/** A stand-in for something forbidden, which ends the run and names it. */
export function forbidden(name: string): () => never {
  // biome-ignore lint/complexity/useArrowFunction: it may be called with `new`
  return function () {
    return halt("blocked", name);
  };
}
