/// <reference lib="dom" />
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import type { WorkFile } from "@funfair/workbench/lesson";
import type { Page } from "playwright-core";
import type { PackedFile } from "../src/export/archives";

const BASE = "/courses/cs101/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

/** Serves files on loopback under a base path, with no header but their type, and notes each request. */
export async function host(site: readonly PackedFile[]) {
  const files = new Map(site.map(({ path, bytes }) => [path, bytes]));
  const requests: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    const path = url.slice(BASE.length).replace(/(^|\/)$/, "$1index.html");
    const bytes = url.startsWith(BASE) ? files.get(path) : undefined;
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${BASE}`, files, requests, close };
}

/** Opens an exercise, and waits until it is ready. */
export async function visit(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.locator("#check:enabled").waitFor();
}

/** Gives the page these files, as another tab would. */
export function putFiles(page: Page, files: readonly WorkFile[]): Promise<void> {
  const saved = { version: 1, files: files.map(({ path, text }) => ({ path, text })) };
  return page.evaluate((json) => {
    localStorage.setItem(`funfair:${new URL(".", location.href).pathname}`, json);
    dispatchEvent(new Event("storage"));
  }, JSON.stringify(saved));
}

/** Presses Check. It gives the line of the score, the verdicts as they are pinned, and the time. */
export function check(page: Page): Promise<{ score: string; verdicts: string; seconds: number }> {
  return page.evaluate(async () => {
    const began = performance.now();
    document.getElementById("check")?.click();
    await new Promise((resolve) => {
      const stop = document.getElementById("stop") as Node;
      new MutationObserver(resolve).observe(stop, { attributes: true });
    });
    const troubled = Array.from(document.querySelectorAll<HTMLElement>("#rows > li:not(.pass)"));
    return {
      seconds: (performance.now() - began) / 1000,
      score: document.getElementById("score")?.textContent ?? "",
      verdicts: troubled.map(({ title, className }) => `${title}:${className}`).join(" "),
    };
  });
}
