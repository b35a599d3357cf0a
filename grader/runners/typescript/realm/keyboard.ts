import { activeListeners } from "./emitter";
import { forbidden } from "./gate";
import { activity, readToEnd, realmHost } from "./host";
import { createFeed, type Feed, type Readable } from "./streams";

/** What a readline interface on the keyboard is waiting for. */
export interface Reader {
  /** Whether a `question` has no answer yet. */
  asks(): boolean;
  /** Whether anything listens for its lines. */
  listens(): boolean;
  /** Whether anything listens for its end. */
  awaitsEnd(): boolean;
}

/**
 * Why a program waits for a line. It is `open` when nothing would hear the line, as when a readline
 * interface was never closed.
 */
export type Wait = "question" | "listener" | "open";

const SPLITS_LINES = /\.split\(\s*[^)]*(\\n|EOL)/;

/** One run's `process.stdin`. A line is typed only when the program has nothing else to do. */
export class Keyboard {
  readonly readers = new Set<Reader>();
  private readonly feed: Feed = createFeed(undefined);
  readonly stdin: Readable = Object.assign(this.feed.stream, {
    fd: 0,
    setRawMode: forbidden("process.stdin.setRawMode"),
  });
  /** How often the program had printed when its first line was typed. */
  private printsAtFirstLine: number | undefined;

  wait(): Wait | undefined {
    if (!this.feed.flows()) return undefined;
    const readers = [...this.readers];
    if (readers.some((reader) => reader.asks())) return "question";
    const isHeard = this.ownListeners("data", "readable") > readers.length;
    return isHeard || readers.some((reader) => reader.listens()) ? "listener" : "open";
  }

  /** Hands the program its next line, or the end of its input. */
  type(): void {
    if (this.expectsOneChunk()) {
      this.feed.push(wholeInput());
      this.feed.end();
      return;
    }
    const line = this.isGathering() ? readToEnd() : realmHost.readLine();
    this.printsAtFirstLine ??= activity.prints;
    if (line !== null) this.feed.push(`${line}\n`);
    else this.feed.end();
  }

  private ownListeners(...events: string[]): number {
    return events.flatMap((event) => activeListeners(this.stdin, event)).length;
  }

  /** A program that takes lines in silence, and listens for their end, answers only at that end. */
  private isGathering(): boolean {
    if (this.printsAtFirstLine !== activity.prints || this.wait() === "question") return false;
    const readers = [...this.readers];
    return (
      this.ownListeners("end", "close") > readers.length || readers.some((it) => it.awaitsEnd())
    );
  }

  /** A program that shows no prompt, and splits a chunk into lines, is written for piped input. */
  private expectsOneChunk(): boolean {
    if (activity.prints > 0 || this.readers.size > 0) return false;
    const textOf = (listener: unknown): string => Function.prototype.toString.call(listener);
    return this.stdin.listeners("data").some((listener) => SPLITS_LINES.test(textOf(listener)));
  }
}

/** All the input that is left, for a program that reads it at once. */
export function wholeInput(): string {
  let text = "";
  for (let line = readToEnd(); line !== null; line = readToEnd()) text += `${line}\n`;
  return text;
}

let current: Keyboard | undefined;

export function keyboard(): Keyboard {
  current ??= new Keyboard();
  return current;
}

export function keyboardWait(): Wait | undefined {
  return current?.wait();
}

export function resetKeyboard(): void {
  current = undefined;
}
