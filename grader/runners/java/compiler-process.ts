import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { backstop, STALLED } from "../shared/backstop";
import { tool } from "./jdk";
import { jvmArguments, type Toolkit, toolEnvironment } from "./jvm-flags";

const KEPT_DIAGNOSTICS = 4_000;

/** A compiler's answer, or why there is none. */
export type Reply = { line: string } | { overran: boolean; diagnostics: string };

/** A warm javac, asked one thing at a time. While idle it does not keep Node alive. */
export class CompilerProcess {
  dead = false;
  private readonly child: ChildProcessWithoutNullStreams;
  private awaited: ((reply: Reply) => void) | undefined;

  constructor(toolkit: Toolkit) {
    const child = spawn(tool(toolkit.jdk.home, "java"), jvmArguments(toolkit, "compiler"), {
      cwd: toolkit.jdk.home,
      env: toolEnvironment(),
      windowsHide: true,
    });
    this.child = child;
    let diagnostics = "";
    let overran = false;
    const note = (text: unknown): void => {
      diagnostics = `${diagnostics}${text}`.slice(0, KEPT_DIAGNOSTICS);
    };
    const kill = (): void => void child.kill("SIGKILL");
    const stopWatching = backstop(
      child.pid ?? 0,
      () => this.awaited,
      (why) => {
        overran = why === "cpu";
        if (!overran) note(STALLED);
        kill();
      },
    );
    // A write to a dead compiler fails, and `close` reports that.
    child.stdin.on("error", () => {});
    child.stderr.on("data", note);
    child.on("error", note);
    createInterface({ input: child.stdout }).on("line", (line) =>
      line.startsWith("{") ? this.settle({ line }) : note(line),
    );
    process.once("exit", kill);
    child.once("close", () => {
      this.dead = true;
      stopWatching();
      process.off("exit", kill);
      this.settle({ overran, diagnostics });
    });
    this.hold("unref");
  }

  ask(request: object): Promise<Reply> {
    this.hold("ref");
    return new Promise((resolve) => {
      this.awaited = resolve;
      this.child.stdin.write(`${JSON.stringify(request)}\n`);
    });
  }

  private settle(reply: Reply): void {
    const awaited = this.awaited;
    this.awaited = undefined;
    this.hold("unref");
    awaited?.(reply);
  }

  private hold(how: "ref" | "unref"): void {
    const { child } = this;
    child[how]();
    if (this.dead) return;
    for (const pipe of [child.stdin, child.stdout, child.stderr]) (pipe as Socket)[how]();
  }
}
