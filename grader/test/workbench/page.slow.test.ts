import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { check, host, putFiles, visit } from "../../scripts/drive-workbench";
import { findAssignment } from "../../src/exercises";
import { siteOfExercises } from "../../src/export/site/files";
import { openBrowser } from "../support/browser";
import { withBrowser } from "../support/needs";

const reference = readFileSync(
  join((await findAssignment("guess")).folder, "src/Guess.ts"),
  "utf8",
);

withBrowser("the workbench", () => {
  let all, site, browser, context, page;
  const sees = (selector, text, on = page) => on.locator(selector, { hasText: text }).waitFor();
  const write = (text) => putFiles(page, [{ path: "Guess.ts", text }]);
  async function run(text) {
    await write(text);
    await page.keyboard.press("Control+Enter");
  }

  beforeAll(async () => {
    all = await siteOfExercises(["guess"]);
    browser = await openBrowser();
  });
  beforeEach(async ({ task }) => {
    site = await host(all);
    if (!task.name.includes("type errors")) {
      site.files.set("funfair.assets/types.js", Buffer.from("onmessage = () => postMessage([])"));
    }
    context = await browser.newContext();
    page = await context.newPage();
    await visit(page, `${site.url}guess/`);
  });
  afterEach(async () => {
    await context.close();
    site.close();
  });
  afterAll(() => browser?.close());

  test("takes typed work to full marks, and the command gives its download the same", async () => {
    await page.locator("#skip").press("Enter");
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(reference);
    expect((await check(page)).score).toContain("Score: 20/20");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    const folder = mkdtempSync(join(tmpdir(), "funfair-workbench-"));
    const zip = join(folder, download.suggestedFilename());
    await download.saveAs(zip);
    const command = [join(graderRoot, "bin/funfair.js"), "check", "guess", zip, "--json"];
    expect(JSON.parse(spawnSync(process.execPath, command).stdout).score).toBe(20);
    await write("// gone");
    page.once("dialog", (dialog) => dialog.accept());
    await page.setInputFiles("#picker", zip);
    await sees(".cm-content", "import");
    rmSync(folder, { recursive: true });
  });

  test("reads lines, marks the line of a crash, and replays a failure", async () => {
    await run(`import { Scanner } from "@funfair/basics";
console.log("Name?", [1, { a: 2 }]);
console.log("<b>" + new Scanner().next());
throw new Error("oops");`);
    await page.locator("#line").fill("Ada");
    await page.keyboard.press("Enter");
    await sees("#log", "Name? [ 1, { a: 2 } ] Ada <b>Ada Guess.ts, line 4: Error: oops");
    await sees(".to-fix", "oops");
    await check(page);
    await page.locator("#first").getByText("Replay in the terminal").click();
    await page.locator("#log", { hasText: "Replaying" }).locator(".fault").waitFor();
  });

  test("stops an endless loop, and runs again", async () => {
    await run('/(a+)+b/.test("a".repeat(99));');
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBeGreaterThan(1);
    await page.click("#stop");
    await sees("#log", "Stopped.");
    await run('console.log("alive");');
    await sees("#log", "alive The program ended.");
  });

  test("gives a program nothing of the web's, and no way to make code", async () => {
    await run(`const names = ["self", "postMessage", "indexedDB", "caches", "importScripts", "navigator", "location"];
console.log("found", names.filter((name) => name in globalThis));
(() => {}).constructor("return 1")();`);
    await sees("#log", /found \[\].*reached for eval/s);
  });

  test("keeps even an unguarded worker from the network and the page's storage", async () => {
    const target = `${site.url}reached`;
    const harness = `onmessage = async () => {
      const ways = [() => fetch("${target}", { mode: "no-cors" }), () => import("${target}"),
        () => importScripts("${target}"), () => indexedDB.open("x"), () => caches.keys()];
      const tried = await Promise.allSettled(ways.map(async (way) => way()));
      reportError(new Error("origin " + origin + ": " + tried.map(({ status }) => status)));
    };`;
    site.files.set(
      "funfair.assets/harness.js",
      Buffer.from(
        harness.replace(
          "async () => {",
          "async ({ ports }) => { await new Promise((go) => (ports[0].onmessage = go));",
        ),
      ),
    );
    await visit(page, `${site.url}guess/`);
    await run("console.log(1);");
    await sees("#log", `origin null: ${Array(5).fill("rejected")}`);
    expect(site.requests.filter((url) => url.includes("reached"))).toEqual([]);
  });

  test("keeps work through a second tab, a newer starter and the loss of the host", async () => {
    const second = await context.newPage();
    await visit(second, `${site.url}guess/index.html`);
    await page.locator("#skip").press("Enter");
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText('console.log("mine");');
    await sees(".cm-content", "mine", second);
    const path = "funfair.assets/lessons/guess.json";
    const files = [{ path: "Guess.ts", text: "// newer" }];
    site.files.set(path, JSON.stringify({ ...JSON.parse(site.files.get(path)), files }));
    await visit(page, `${site.url}guess/`);
    await sees(".cm-content", "mine");
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    site.close();
    await visit(page, `${site.url}guess/`);
    await page.click("#run");
    await sees("#log", "mine The program ended.");
  });

  test("shows type errors and completions", async () => {
    page.setDefaultTimeout(100_000);
    await write(
      'import { Scanner } from "@funfair/basics";\nconst n: number = "1";\nconst s = new Scanner();\n',
    );
    await sees(".cm-lintRange-error", "const n");
    await page.locator("#skip").press("Enter");
    await page.keyboard.press("Control+End");
    await page.keyboard.type("s.");
    await sees(".cm-tooltip-autocomplete", "nextInt");
  });
});
