/// <reference lib="dom" />
import type { Death } from "../../shared/harness-process";
import type { FromHarness, ToHarness } from "../../shared/protocol";
import type { Attempt, FromWorker, Loss, ToSandbox } from "./messages";

/** A page cannot read CPU time, so this is elapsed time, and three times what the command allows. */
const PATIENCE_MILLISECONDS = 30_000;

let sandbox: MessagePort;
let started = 0;
const alive = new Map<number, HarnessWorker>();

/** Names the port on which the page serves the sandbox. */
export function useSandbox(port: MessagePort): void {
  sandbox = port;
  port.onmessage = ({ data: { id, diagnostics } }: MessageEvent<Loss>) => {
    for (const [each, harness] of alive) {
      if (id === undefined || id === each) harness.die({ type: "death", diagnostics });
    }
  };
}

/** Takes the place of `HarnessProcess`. */
class HarnessWorker {
  readonly loaded = new Set<number>();
  death: Death | undefined;
  private readonly loads: string[] = [];
  private id = 0;
  private port = this.start();
  private awaited: ((answer: FromWorker | Death) => void) | undefined;
  private attempt: Attempt | undefined;
  private ifLeft: FromHarness | undefined;
  /** How long the run's last attempt took, which the next one spends again. */
  private replayTime = 0;

  tell(message: ToHarness): void {
    const json = JSON.stringify(message);
    this.loads.push(json);
    this.port.postMessage(json);
  }

  async ask(message: ToHarness): Promise<FromHarness | Death> {
    if (message.type === "leave" && this.ifLeft) return this.ifLeft;
    if (message.type === "run") {
      this.attempt = { type: "attempt", run: message, answers: [] };
      this.replayTime = 0;
    } else this.attempt?.answers.push(message);
    for (;;) {
      const answer = this.death ?? (await this.send());
      if (!Array.isArray(answer)) return answer;
      this.ifLeft = answer[1];
      if (answer[0]) return answer[0];
      this.stop();
      this.port = this.start();
    }
  }

  async kill(): Promise<void> {
    this.die({ type: "death", diagnostics: "It was closed." });
  }

  die(death: Death): void {
    this.death ??= death;
    this.stop();
    this.awaited?.(this.death);
  }

  private async send(): Promise<FromWorker | Death> {
    const began = performance.now();
    const giveUp = (): void => this.die({ type: "death", limit: "cpu", diagnostics: "" });
    const timer = setTimeout(giveUp, PATIENCE_MILLISECONDS + this.replayTime);
    const answer = await new Promise<FromWorker | Death>((resolve) => {
      this.awaited = resolve;
      this.port.postMessage(JSON.stringify(this.attempt));
    });
    clearTimeout(timer);
    this.replayTime = performance.now() - began;
    return answer;
  }

  private start(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.id = ++started;
    alive.set(this.id, this);
    sandbox.postMessage({ type: "start", id: this.id, port: port2 } satisfies ToSandbox, [port2]);
    port1.onmessage = ({ data }) => this.awaited?.(JSON.parse(data));
    for (const json of this.loads) port1.postMessage(json);
    return port1;
  }

  private stop(): void {
    if (!alive.delete(this.id)) return;
    this.port.close();
    sandbox.postMessage({ type: "kill", id: this.id } satisfies ToSandbox);
  }
}

let spare: HarnessWorker | undefined;

/** Starts a harness ahead of need. */
export function prestart(): void {
  spare ??= new HarnessWorker();
}

/** A harness that has run nothing yet. */
export function freshHarness(): HarnessWorker {
  const harness = spare && !spare.death ? spare : new HarnessWorker();
  spare = undefined;
  return harness;
}

/** A worker needs no command line. */
export function harnessLaunch(): void {}
