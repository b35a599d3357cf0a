import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import { backstop, type Overrun } from "./backstop";
import { type Launch, launch } from "./launch";
import type { FromHarness, ToHarness } from "./protocol";

const MAX_MESSAGE_CHARACTERS = 64_000_000;
const KEPT_DIAGNOSTICS = 8_000;

/** The process is gone. With `limit`, the grader or the kernel stopped it for passing that one. */
export interface Death {
  type: "death";
  limit?: Overrun | "output";
  /** The start of what it printed outside the protocol, and how it ended. */
  diagnostics: string;
}

const alive = new Set<HarnessProcess>();
process.once("exit", () => {
  for (const harness of alive) void harness.kill();
});

/** A running harness. Until it is first asked something, it does not keep Node alive. */
export class HarnessProcess {
  /** The numbers of the programs that it has been sent. */
  readonly loaded = new Set<number>();
  death: Death | undefined;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private awaited: ((answer: FromHarness | Death) => void) | undefined;
  private limit: Death["limit"];
  private unfinishedLine = "";
  private diagnostics = "";

  constructor(how: Launch) {
    const child = launch(how);
    this.child = child;
    alive.add(this);
    // A write to a dead harness fails, and `close` reports that.
    child.stdin.on("error", () => {});
    child.on("error", (error) => this.note(error.message));
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.receive(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.note(text));
    const stopWatching = backstop(
      child.pid ?? 0,
      () => this.awaited,
      (why) => void this.kill(why),
    );
    this.closed = new Promise((resolve) => {
      child.once("close", (code, signal) => {
        stopWatching();
        alive.delete(this);
        const diagnostics = `${this.diagnostics}\n(ended with ${signal ?? `exit code ${code}`})`;
        this.death = { type: "death", limit: this.limit, diagnostics };
        this.answer(this.death);
        resolve();
      });
    });
    for (const pipe of [child.stdin, child.stdout, child.stderr]) (pipe as Socket).unref();
    child.unref();
  }

  /** Sends a message that gets no answer. */
  tell(message: ToHarness): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Sends a message, and waits for the answer or the process's end. */
  ask(message: ToHarness): Promise<FromHarness | Death> {
    if (this.death) return Promise.resolve(this.death);
    this.holdNode();
    return new Promise((resolve) => {
      this.awaited = resolve;
      this.tell(message);
    });
  }

  /** Ends the process, and waits until it is gone. */
  kill(limit?: Death["limit"]): Promise<void> {
    this.limit ??= limit;
    this.holdNode();
    this.child.stdin.destroy();
    this.child.kill("SIGKILL");
    return this.closed;
  }

  private holdNode(): void {
    if (this.death) return;
    this.child.ref();
    for (const pipe of [this.child.stdout, this.child.stderr]) (pipe as Socket).ref();
  }

  private receive(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.unfinishedLine + lines[0];
    this.unfinishedLine = lines.pop() ?? "";
    if (this.unfinishedLine.length > MAX_MESSAGE_CHARACTERS) {
      this.unfinishedLine = "";
      void this.kill("output");
    }
    for (const line of lines) {
      const message = parseMessage(line);
      if (message) this.answer(message);
      else this.note(`${line}\n`);
    }
  }

  private answer(answer: FromHarness | Death): void {
    const awaited = this.awaited;
    this.awaited = undefined;
    awaited?.(answer);
  }

  private note(text: string): void {
    if (this.diagnostics.length < KEPT_DIAGNOSTICS) {
      this.diagnostics = (this.diagnostics + text).slice(0, KEPT_DIAGNOSTICS);
    }
  }
}

/** A runtime may print warnings of its own among the messages. */
function parseMessage(line: string): FromHarness | undefined {
  try {
    const message: FromHarness = JSON.parse(line);
    return Array.isArray(message.events) ? message : undefined;
  } catch {
    return undefined;
  }
}

const spares = new Map<string, HarnessProcess>();

/** Starts a harness ahead of need, for the next runner with the very same launch. */
export function prestart(how: Launch): void {
  const key = JSON.stringify(how);
  if (!spares.has(key)) spares.set(key, new HarnessProcess(how));
}

/** A harness that has run nothing yet. */
export function freshHarness(how: Launch): HarnessProcess {
  const key = JSON.stringify(how);
  const spare = spares.get(key);
  spares.delete(key);
  return spare && !spare.death ? spare : new HarnessProcess(how);
}
