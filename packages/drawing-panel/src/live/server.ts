import type * as Http from "node:http";
import type { AddressInfo } from "node:net";
import type * as Threads from "node:worker_threads";
import type { DrawCall } from "@funfair/basics/host";

/** What the server's thread is given. It sets each number once, and wakes whoever waits on it. */
export interface ServerData {
  page: string;
  /** The port, or -1 if there is none to be had. */
  port: Int32Array;
  /** 1 once a tab has been sent the drawing. */
  watched: Int32Array;
  /** 1 once the last frame has gone out. */
  closed: Int32Array;
}

/**
 * Serves the page, and passes on each frame that is posted to it; `null` ends it. The program never
 * yields, so this runs in a thread of its own. That thread gets the function's source, which lets
 * it be bundled anywhere: it must refer to nothing outside, and hold no named function.
 */
export function serve(http: typeof Http, threads: typeof Threads): void {
  const { page, port, watched, closed }: ServerData = threads.workerData;
  const mostCalls = 20_000;
  const mostUnsentBytes = 8_000_000;
  const tabs = new Set<Http.ServerResponse>();
  // What a tab that opens late must paint to catch up.
  let setUp: DrawCall[] = [];
  let drawing: DrawCall[] = [];

  const server = http.createServer((request, response) => {
    // Another site's name, pointed at this machine, must not be able to read the page.
    if (!/^(127\.0\.0\.1|localhost):\d+$/.test(request.headers.host ?? "")) {
      response.writeHead(403).end();
    } else if (request.url === "/frames") {
      response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
      response.write(`data: ${JSON.stringify([...setUp, ...drawing])}\n\n`);
      tabs.add(response.on("close", () => tabs.delete(response)));
      Atomics.store(watched, 0, 1);
      Atomics.notify(watched, 0);
    } else if (request.url?.split("?")[0] === "/") {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
    } else {
      response.writeHead(404).end();
    }
  });
  for (const event of ["listening", "error"]) {
    server.on(event, () => {
      Atomics.store(port, 0, (server.address() as AddressInfo | null)?.port ?? -1);
      Atomics.notify(port, 0);
    });
  }
  server.listen(0, "127.0.0.1");

  threads.parentPort?.on("message", (frame: DrawCall[] | null) => {
    if (frame === null) {
      const ended = [...tabs].map((tab) => new Promise<void>((done) => tab.end(done)));
      void Promise.all(ended).then(() => {
        Atomics.store(closed, 0, 1);
        Atomics.notify(closed, 0);
      });
      return;
    }
    for (const call of frame) {
      if (call.op === "open" || call.op === "clear") drawing = [];
      if (call.op === "open") setUp = [call];
      else if (call.op === "background") setUp[1] = call;
      else drawing.push(call);
    }
    if (drawing.length > 2 * mostCalls) drawing = drawing.slice(-mostCalls);
    for (const tab of tabs) {
      // A tab that has fallen behind is dropped. It connects again by itself, and catches up.
      if (tab.writableLength > mostUnsentBytes) tab.destroy();
      else tab.write(`data: ${JSON.stringify(frame)}\n\n`);
    }
  });
}
