import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import type { Result } from "@funfair/engine/result";
import { graderRoot } from "@funfair/support/paths";
import type { StoredSubmission } from "../store/copies";
import type { Answer, Job, Terms } from "./messages";

/**
 * Judging takes about as much CPU as the student's own process, and the two take turns. So one
 * process can judge for two cores, and no more.
 */
const JOBS_A_WORKER = 2;

interface Worker {
  child: ChildProcess;
  /** What to call with each awaited answer, by the job's number. */
  waiting: Map<number, (answer: Answer) => void>;
}

/** Processes that judge submissions. Each starts when those before it are busy. */
export class WorkerPool {
  private readonly workers = new Set<Worker>();
  private jobs = 0;

  constructor(private readonly terms: Terms) {}

  /** Rejects only for a fault that is not the student's. */
  grade(submission: StoredSubmission): Promise<Result> {
    const free = [...this.workers].find(({ waiting }) => waiting.size < JOBS_A_WORKER);
    const { child, waiting } = free ?? this.start();
    const job: Job = { number: this.jobs++, terms: this.terms, submission };
    return new Promise((resolve, reject) => {
      waiting.set(job.number, (answer) => {
        waiting.delete(job.number);
        if ("result" in answer) resolve(answer.result);
        else reject(new Error(answer.fault));
      });
      child.send(job);
    });
  }

  /** Lets the workers go, and waits until they have. */
  async close(): Promise<void> {
    const end = ({ child }: Worker): Promise<unknown> =>
      new Promise((resolve) => {
        child.once("exit", resolve);
        if (child.connected) child.disconnect();
      });
    await Promise.all([...this.workers].map(end));
  }

  private start(): Worker {
    const child = fork(join(graderRoot, "dist", "worker.js"), {
      execArgv: [],
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    });
    const worker: Worker = { child, waiting: new Map() };
    const lost = (why: string): void => {
      this.workers.delete(worker);
      const fault = `The process that judges submissions stopped (${why}).`;
      for (const [number, settle] of worker.waiting) settle({ number, fault });
    };
    child.on("message", (answer: Answer) => worker.waiting.get(answer.number)?.(answer));
    child.on("error", ({ message }) => lost(message));
    child.once("exit", (code, signal) => lost(signal ?? `exit code ${code}`));
    this.workers.add(worker);
    return worker;
  }
}
