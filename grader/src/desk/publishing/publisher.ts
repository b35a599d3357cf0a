import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { UserError } from "@funfair/support/user-error";
import { markOutOfDate, markUpToDate } from "../../class/store/out-of-date";
import type { News, Order, Publication, Written } from "./messages";

/** The desk's side of the process that holds the folder's lock and writes its files for people. */
export class Publisher {
  /** Resolves when the process has ended, and with it the lock. */
  readonly ended: Promise<unknown>;
  /** Called after each writing, which may have read new decisions from `review.csv`. */
  onWritten = (): void => {};
  private written: Written = { changes: -1, concerns: [], upload: [] };
  private changes = 0;
  private version = 0;
  /** Orders the changes and the news, so that the warning file never goes while one is under way. */
  private turn: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly folder: string,
    private readonly child: ChildProcess,
  ) {
    this.ended = once(child, "close");
    child.on("message", (news: News) => {
      if ("changes" in news) this.turn = this.turn.then(() => this.take(news));
    });
  }

  /** Resolves once the folder is locked. */
  static async start(folder: string): Promise<Publisher> {
    // Detached, it gets no Ctrl-C and no hang-up, and so can finish what the desk began.
    const child = fork(join(graderRoot, "dist", "publisher.js"), [folder], {
      execArgv: [],
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const publisher = new Publisher(folder, child);
    const lost = publisher.ended.then(() => [{ refused: "The desk's second process stopped." }]);
    const [news] = (await Promise.race([once(child, "message"), lost])) as [News];
    if ("refused" in news) throw new UserError(news.refused, "");
    return publisher;
  }

  publication(): Publication {
    const { changes, ...written } = this.written;
    return {
      ...written,
      current: changes === this.changes && !written.problem,
      version: this.version,
    };
  }

  /** Runs a change to the record, and has the files follow it. */
  changing(change: () => Promise<void>): Promise<void> {
    const done = this.turn.then(async () => {
      await markOutOfDate(this.folder);
      this.changes += 1;
      await change().finally(() => this.send({ changes: this.changes }));
    });
    this.turn = done.catch(() => {});
    return done;
  }

  /** Waits for the last writing. */
  async finish(): Promise<Publication> {
    await this.turn;
    this.send({ changes: this.changes, last: true });
    await this.ended;
    await this.turn;
    return this.publication();
  }

  private send(order: Order): void {
    // A process that has ended is noticed through `ended`.
    this.child.send(order, () => {});
  }

  private async take(written: Written): Promise<void> {
    this.written = written;
    this.onWritten();
    if (this.publication().current) await markUpToDate(this.folder);
    this.version += 1;
  }
}
