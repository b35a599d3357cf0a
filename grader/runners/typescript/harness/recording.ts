import type { RunRequest } from "@funfair/engine/language";
import type { DrawCall, DrawsEvent, Ending, RunEvent } from "@funfair/engine/transcript";
import { STOP } from "../port";
import { receive, send } from "./channel";
import { Roller } from "./dice";
import { placeIn } from "./endings";
import { MemoryFolder } from "./memory-folder";
import type { World } from "./world";

const MAX_EVENTS = 500_000;
const MAX_RETURNED_CHARACTERS = 16_000_000;
const MAX_READS_AFTER_END = 100_000;
const MAX_BOUNDS = 8;
const MILLISECONDS_A_READING = 1;
const MILLISECONDS_A_LINE = 100;

/** Overflows the stack now, if it must, and not half-way through a message to the grader. */
function reserveStack(frames: number): number {
  return frames === 0 ? 0 : reserveStack(frames - 1) + 1;
}

/** The world of one graded run: it supplies dice, time and input, and notes all that happens. */
export class Recording implements World {
  ending: Ending | undefined;
  readonly folder: MemoryFolder | undefined;
  private events: RunEvent[] = [];
  private last: RunEvent | undefined;
  private readonly dice: Roller;
  private readonly drawsWanted: number;
  private readonly done = {
    events: 0,
    lines: 0,
    readsAfterEnd: 0,
    output: 0,
    returned: 0,
    draws: 0,
    sleeps: 0,
    drawCalls: 0,
  };
  private lastBound: number | undefined;
  private clock: number;
  private inputEnded = false;
  /** What to note about the line that is being waited for. */
  private wait: { leftOpen?: true } = {};

  constructor(private readonly request: RunRequest) {
    this.dice = new Roller(request.dice);
    this.drawsWanted = request.stopAfter.draws ?? Infinity;
    this.clock = request.clock;
    this.folder = request.files && new MemoryFolder(request.files, () => this.overflow("files"));
  }

  write(text: string): void {
    if (text === "") return;
    const room = this.request.limits.output - this.done.output;
    const kept = text.slice(0, room);
    this.done.output += kept.length;
    if (this.last?.kind === "output") this.last.text += kept;
    else this.add({ kind: "output", text: kept });
    if (text.length > room) this.overflow();
  }

  readLine(toEnd = false): string | null {
    if (this.inputEnded) {
      if (++this.done.readsAfterEnd > MAX_READS_AFTER_END) this.overflow("steps");
      return null;
    }
    const text = this.request.lines[this.done.lines] ?? this.ask();
    if (text === undefined) return this.endInput(toEnd);
    this.done.lines += 1;
    this.clock += MILLISECONDS_A_LINE;
    this.add({ kind: "input", text, ...this.wait });
    this.wait = {};
    return text;
  }

  leftOpen(): void {
    this.wait = { leftOpen: true };
  }

  outOfInput(): void {
    if (!this.inputEnded) this.end({ kind: "waiting", ...this.wait });
  }

  random(bound: number): number {
    this.countDraw(bound, 0);
    return this.dice.roll(bound);
  }

  seededDraw(bound: number): void {
    this.countDraw(bound, 1);
  }

  sleep(milliseconds: number): void {
    this.clock += milliseconds;
    if (this.last?.kind === "sleep") this.last.milliseconds += milliseconds;
    else this.add({ kind: "sleep", milliseconds });
    this.stopAt(++this.done.sleeps, this.request.stopAfter.sleeps);
  }

  draw(call: DrawCall): void {
    if (this.done.drawCalls >= this.request.limits.drawCalls) this.overflow();
    if (this.last?.kind === "drawing") this.last.calls.push(call);
    else this.add({ kind: "drawing", calls: [call] });
    this.stopAt(++this.done.drawCalls, this.request.stopAfter.drawCalls);
  }

  now(): number {
    this.clock += MILLISECONDS_A_READING;
    return Math.floor(this.clock);
  }

  calling(index: number, code: string): void {
    this.add({ kind: "call", index, code });
  }

  returned(json: string): void {
    this.done.returned += json.length;
    if (this.done.returned > MAX_RETURNED_CHARACTERS) this.overflow();
    this.add({ ...JSON.parse(json), kind: "return" });
  }

  remember(json: string): void {
    this.done.returned += json.length;
    if (this.done.returned > MAX_RETURNED_CHARACTERS) return;
    this.add({ kind: "memory", lists: JSON.parse(json) });
  }

  /** Appends an event, without merging it with its neighbour. */
  add(event: RunEvent): void {
    if (++this.done.events > MAX_EVENTS) this.overflow();
    this.events.push(event);
    this.last = event;
  }

  /** Hands over the events since the last message. */
  flush(): RunEvent[] {
    const { events } = this;
    this.events = [];
    this.last = undefined;
    for (const event of events) {
      if (event.kind === "output") event.text = event.text.replace(/\r\n?/g, "\n");
    }
    return events;
  }

  private ask(): string | undefined {
    reserveStack(1_000);
    send({ type: "wait", events: this.flush() });
    const answer = receive();
    return answer.type === "line" ? answer.text : undefined;
  }

  private endInput(toEnd: boolean): null {
    if (!toEnd && !this.request.endOfInput) this.outOfInput();
    this.inputEnded = true;
    this.add({ kind: "end-of-input" });
    return null;
  }

  private countDraw(bound: number, seeded: number): void {
    if (this.last?.kind !== "draws") {
      this.add({ kind: "draws", count: 0, seeded: 0, bounds: [bound] });
    } else if (bound !== this.lastBound) {
      const { bounds } = this.last;
      if (bounds.length < MAX_BOUNDS && !bounds.includes(bound)) bounds.push(bound);
    }
    this.lastBound = bound;
    const draws = this.last as DrawsEvent;
    draws.count += 1;
    draws.seeded += seeded;
    this.stopAt(++this.done.draws, this.drawsWanted);
  }

  private stopAt(done: number, wanted = Infinity): void {
    if (done >= wanted) this.end({ kind: "stopped" });
  }

  private overflow(detail = "output"): never {
    this.end({ kind: "limit", detail, place: placeIn(new Error().stack) });
  }

  private end(ending: Ending): never {
    this.ending ??= ending;
    throw STOP;
  }
}
