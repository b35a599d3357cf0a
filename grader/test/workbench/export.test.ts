import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { check, host, putFiles, visit } from "../../scripts/drive-workbench";
import { DOUBLING, doubling } from "../export/doubling";
import { openBrowser } from "../support/browser";
import { funfair, scratch } from "../support/cli";
import { withBrowser } from "../support/needs";

const MODULE = {
  "hello/exercise.ts": `import { fail, pass, printed } from "@funfair/grader";
import { WORD } from "./word";
async function play({ program }) {
  return printed((await program.run({})).events).includes(WORD) ? pass() : fail("It is silent.");
}
const checks = [{ id: "greets", rule: "It greets", points: 4, hint: "Say it.", play }];
export default { id: "hello", title: "Hello", summary: "A greeting", entry: "Hello", checks };`,
  "hello/word.ts": 'export const WORD = "hello";',
};

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => ({ path: relative(folder, path), bytes: readFileSync(path) }));
}

withBrowser("an instructor's own site", () => {
  test("judges their exercises, and holds no reference or hidden check", async () => {
    const cwd = scratch({ ...DOUBLING, ...MODULE });
    const to = ["--to", "site", "--out", "public"];
    expect((await funfair(["export", "./hello", ...to], { cwd })).stderr).toBe("");
    const both = ["export", "./double", "./hello", ...to, "--rubric", "double=double.yaml"];
    expect((await funfair(both, { cwd })).stdout).toContain("worth 7 points, are left out");
    const files = filesIn(join(cwd, "public"));
    const leaks = files.filter(({ bytes }) => /covert|leakedSolution/.test(bytes.toString()));
    expect(leaks.map(({ path }) => path)).toEqual([]);

    const [site, browser] = [await host(files), await openBrowser()];
    onTestFinished(() => browser.close().then(site.close));
    site.files.set("funfair.assets/types.js", Buffer.from("onmessage = () => postMessage([])"));
    const page = await browser.newPage({ serviceWorkers: "block" });
    await visit(page, `${site.url}double/`);
    await putFiles(page, [{ path: "Double.ts", text: doubling("N + 2") }]);
    expect((await check(page)).verdicts).toBe("small:fail");
    await putFiles(page, [{ path: "Double.ts", text: doubling("N + N") }]);
    expect((await check(page)).score).toMatch(/2\/2.*Hidden checks add 7 points/);
    await visit(page, `${site.url}hello/`);
    await putFiles(page, [{ path: "Hello.js", text: 'console.log("hello");' }]);
    expect((await check(page)).score).toContain("4/4");
  });
});

test("a module that needs Node is refused for a site", async () => {
  const word = 'import { EOL } from "node:os"; export const WORD = EOL;';
  const cwd = scratch({ ...MODULE, "hello/word.ts": word });
  const { stderr } = await funfair(["export", "./hello", "--to", "site", "--out", "public"], {
    cwd,
  });
  expect(stderr).toContain('./word.ts uses "node:os"');
});
