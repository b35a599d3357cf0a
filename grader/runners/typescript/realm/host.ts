import type { DrawCall, Host } from "@funfair/basics/host";
import { refuel, through } from "./gate";
import { watch } from "./watch";

const MAX_DRAWN_TEXT = 1_000;
const MAX_SLEEP = 2 ** 31;

export const activity = {
  /** Whether this run has read input or slept, which only a program that has started does. */
  seen: false,
  /** How often it has printed. */
  prints: 0,
};

function readLine(toEnd: boolean): string | null {
  activity.seen = true;
  watch.report();
  const line = through((port) => port.readLine(toEnd));
  if (line !== null) refuel();
  return line;
}

/** The next line for a program that reads all of its input, or `null` once the lines are used up. */
export function readToEnd(): string | null {
  return readLine(true);
}

/** A program can reach this object and pass it anything, so only primitives are handed on. */
export const realmHost: Required<Host> = {
  write(value: string): void {
    const text = `${value}`;
    if (text !== "") activity.prints += 1;
    watch.prints();
    through((port) => port.write(text));
  },
  readLine: (): string | null => readLine(false),
  outOfInput: (): void => through((port) => port.outOfInput()),
  random(value: number): number {
    const bound = +value || 0;
    watch.drew();
    return through((port) => port.random(bound));
  },
  seededDraw(value: number): void {
    const bound = +value || 0;
    watch.drew();
    through((port) => port.seededDraw(bound));
  },
  sleep(value: number): void {
    const asked = +value || 0;
    const milliseconds = +Math.min(Math.max(asked, 0), MAX_SLEEP);
    activity.seen = true;
    through((port) => port.sleep(milliseconds));
  },
  draw(call: DrawCall): void {
    const [op, args, color] = [`${call.op}`, `${call.args}`, `${call.color}`];
    const text = call.text === undefined ? undefined : `${`${call.text}`.slice(0, MAX_DRAWN_TEXT)}`;
    through((port) => port.draw(`${op}`, `${args}`, `${color}`, text));
  },
};
