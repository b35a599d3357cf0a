import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { findAssignment } from "../../src/exercises";
import { orderFor } from "../../src/export/order";
import { siteFiles } from "../../src/export/site/files";

const BASE = "/courses/cs101/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** The files that `export --to site` writes for these exercises. */
export async function siteOf(ids) {
  const assignments = await Promise.all(ids.map(findAssignment));
  return siteFiles(await Promise.all(assignments.map((each) => orderFor(each, undefined, undefined))));
}

/** Serves files on loopback under a base path, with no header but their type, and notes each request. */
export async function host(site) {
  const files = new Map(site.map(({ path, bytes }) => [path, bytes]));
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const path = url.slice(BASE.length).replace(/(^|\/)$/, "$1index.html");
    const bytes = url.startsWith(BASE) ? files.get(path) : undefined;
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${BASE}`, files, requests, close };
}

/** Opens an exercise, and waits until it is ready. */
export async function visit(page, address) {
  await page.goto(address);
  await page.locator("#check:enabled").waitFor();
}

/** Gives the page these files, as another tab would. */
export function putFiles(page, files) {
  return page.evaluate(
    (files) => {
      const key = `funfair:${new URL(".", location.href).pathname}`;
      localStorage.setItem(key, JSON.stringify({ version: 1, files }));
      dispatchEvent(new Event("storage"));
    },
    files.map(({ path, text }) => ({ path, text })),
  );
}

/** Presses Check. It gives the line of the score, and the verdicts as they are pinned. */
export async function check(page) {
  await page.locator("#check").click();
  await page.locator("#stop:disabled").waitFor({ timeout: 0 });
  const troubled = await page
    .locator("#rows > li:not(.pass)")
    .evaluateAll((rows) => rows.map(({ title, className }) => `${title}:${className}`));
  return { score: await page.locator("#score").textContent(), verdicts: troubled.join(" ") };
}
