import type { CheckResult } from "@funfair/engine/result";
import { type HarnessTexts, serveSandbox } from "@funfair/runners/typescript/browser/sandbox";
import type { Lesson } from "../lesson";
import type { Jobs, Report } from "./jobs";

const NOT_LOADED = "Part of the page could not be loaded. Check your connection, and try again.";

/** The text of one of the files beside this script. */
export async function assetText(name: string): Promise<string> {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error(NOT_LOADED);
  return response.text();
}

/** The page's end of the grader's worker. It does one job at a time. */
export class Grader {
  private texts: HarnessTexts | undefined;
  private running: { worker: Worker; closeSandbox(): void } | undefined;
  private job: ((report: Report) => void) | undefined;

  constructor(private readonly lesson: Lesson) {}

  /** Starts the worker, unless it is running. */
  async warmUp(): Promise<Worker> {
    if (!this.texts) {
      const [script, realm] = await Promise.all([assetText("harness.js"), assetText("realm.json")]);
      this.texts = { script, realm };
    }
    if (this.running) return this.running.worker;
    const worker = new Worker(new URL("grader.js", import.meta.url), { type: "module" });
    const { port1, port2 } = new MessageChannel();
    this.running = { worker, closeSandbox: serveSandbox(port1, this.texts) };
    worker.onmessage = ({ data }) => this.job?.(data);
    worker.onerror = ({ message }) => this.fail(message ?? NOT_LOADED);
    worker.postMessage(this.lesson, [port2]);
    return worker;
  }

  /** Does a job. If `signal` aborts it, the worker and the student's program are ended. */
  async ask<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    { signal, onCheck }: { signal?: AbortSignal; onCheck?(check: CheckResult): void } = {},
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const worker = await this.warmUp();
    signal?.throwIfAborted();
    const stop = (): void => this.fail("It was stopped.");
    signal?.addEventListener("abort", stop);
    const last = await new Promise<Exclude<Report, { check: unknown }>>((resolve) => {
      this.job = (report) => ("check" in report ? onCheck?.(report.check) : resolve(report));
      worker.postMessage({ name, args });
    });
    signal?.removeEventListener("abort", stop);
    if ("value" in last) return last.value as Awaited<ReturnType<Jobs[Name]>>;
    if (this.running?.worker === worker) this.fail(last.fault);
    throw new Error(last.fault);
  }

  private fail(fault: string): void {
    this.running?.worker.terminate();
    this.running?.closeSandbox();
    this.running = undefined;
    this.job?.({ fault });
  }
}
