/**
 * Shows a panel in a browser tab while a program runs under Node.
 *
 * @module
 */

import { writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type { DrawCall } from "@funfair/basics/host";
import { openTab } from "./live/browser";
import { page } from "./live/page";
import { type ServerData, serve } from "./live/server";

/** A program that never sleeps is shown, and held back for a moment, after this many calls. */
const LONGEST_FRAME = 5_000;
const MILLISECONDS = { heldBack: 20, toStart: 30_000, toBeSeen: 10_000, toClose: 1_000 } as const;

/** The parts of a host that show a panel. */
export interface LiveView {
  /** Adds to the frame. The first call starts the server. */
  draw(call: DrawCall): void;
  /** Shows the frame, and waits. */
  sleep(milliseconds: number): void;
  /** Shows what has been drawn since the last sleep. */
  flush(): void;
  /** Shows the last frame and stops the server. A tab keeps its picture. */
  close(): void;
}

function flag(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4));
}

function announce(url: string): void {
  writeSync(2, `The panel is at ${url} (press Ctrl-C to stop).\n`);
  openTab(url);
}

/**
 * Makes a live view, served to this machine alone. Nothing starts until something is drawn.
 *
 * @param opened - Is told the address. By default it is printed, and opened in the browser for a
 * person at a terminal; the environment variable `BROWSER` names another browser, or `none`.
 *
 * @example
 * ```ts
 * const view = liveView((url) => println(`Open ${url}`));
 * setHost({ ...host(), draw: view.draw, sleep: view.sleep });
 * new DrawingPanel(300, 200); // Prints: Open http://127.0.0.1:
 * view.close();
 * ```
 */
export function liveView(opened: (url: string) => void = announce): LiveView {
  const data: ServerData = { page, port: flag(), watched: flag(), closed: flag() };
  let server: Worker | undefined;
  let frame: DrawCall[] = [];

  function start(): Worker {
    const source = `(${serve})(require("node:http"), require("node:worker_threads"))`;
    const worker = new Worker(source, { eval: true, execArgv: [], workerData: data });
    worker.unref();
    Atomics.wait(data.port, 0, 0, MILLISECONDS.toStart);
    const port = Atomics.load(data.port, 0);
    if (port <= 0) {
      throw new Error("The panel cannot be shown: no port on 127.0.0.1 is open to this program.");
    }
    opened(`http://127.0.0.1:${port}/`);
    return worker;
  }

  function flush(): void {
    if (frame.length > 0) server?.postMessage(frame);
    frame = [];
  }

  function sleep(milliseconds: number): void {
    flush();
    Atomics.wait(flag(), 0, 0, milliseconds);
  }

  function draw(call: DrawCall): void {
    server ??= start();
    if (frame.push(call) >= LONGEST_FRAME) sleep(MILLISECONDS.heldBack);
  }

  function close(): void {
    if (!server) return;
    flush();
    // A still picture is finished long before the browser has started.
    if (process.stdout.isTTY) Atomics.wait(data.watched, 0, 0, MILLISECONDS.toBeSeen);
    server.postMessage(null);
    Atomics.wait(data.closed, 0, 0, MILLISECONDS.toClose);
    void server.terminate();
  }

  return { draw, sleep, flush, close };
}
