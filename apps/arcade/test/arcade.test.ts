import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { GifReader } from "omggif";
import { describe, expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../../../grader/test/support/browser";
import { execute, scratch } from "../../../grader/test/support/cli";
import { withBrowser } from "../../../grader/test/support/needs";

const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const play = (args, options) => execute(process.execPath, [main, ...args], options);

async function saved(name) {
  const folder = scratch();
  expect(await play(["balls", "--save", name], { env: { INIT_CWD: folder } })).toMatchObject({
    code: 0,
  });
  return readFileSync(join(folder, name));
}

/** Starts a game, and waits until it has printed something on that stream. */
async function started(game, stream) {
  const child = spawn(process.execPath, [main, game]);
  onTestFinished(() => void child.kill());
  const [text] = await once(child[stream], "data");
  return { child, url: /http:\S+/.exec(text)?.[0] };
}

describe("the arcade", () => {
  test.each([
    ["flea-circus", "", /flea/i],
    ["pop1", "3\n", /balloon/i],
    ["pop2", "3\n", /balloon/i],
    ["pop3", "3\n", /balloon/i],
    ["GUESS", "l\n", /My guess: 25/],
  ])("plays %s from a pipe, and stops quietly when that ends", async (game, input, shown) => {
    expect(await play([game], { input })).toEqual({
      code: 0,
      stdout: expect.stringMatching(shown),
      stderr: "",
    });
  });

  test("asks again at its menu, and leaves the remaining lines to the game", async () => {
    const { stdout } = await play([], { input: "gues\n\n5\nh\n" });
    expect(stdout).toMatch(/Did you mean "guess"\?.*My guess: 75/s);
  });

  test.each([
    [["flea"], /Did you mean "flea-circus"\?/],
    [["bals"], /Did you mean "balls"\?/],
    [["zzzzzz"], /"zzzzzz"\.\n/],
    [["balls", "out.gif"], /one word too many/],
    [["balls", "--save"], /argument missing.*Usage/s],
    [["balls", "--save", "out.mp4"], /\.gif, \.svg or \.html/],
    [["balls", "--save", "taken/out.svg"], /a part of its path is a file/],
    [["guess", "--save", "out.gif"], /balls animation only/],
  ])("refuses %j with a reason", async (args, reason) => {
    const { code, stderr } = await play(args, { env: { INIT_CWD: scratch({ taken: "" }) } });
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(reason) });
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    ["guess", "stdout"],
    ["balls", "stderr"],
  ])("stops %s at Ctrl-C", async (game, stream) => {
    const { child } = await started(game, stream);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  });

  test("saves a GIF in which coloured balls move", async () => {
    const gif = new GifReader(await saved("new/balls.gif"));
    const [first, later] = [0, 9].map((frame) => {
      const pixels = new Uint32Array(800 * 600);
      gif.decodeAndBlitFrameRGBA(frame, new Uint8Array(pixels.buffer));
      return pixels;
    });
    expect([gif.width, gif.height, gif.numFrames()]).toEqual([800, 600, 200]);
    expect(new Set(first).size).toBeGreaterThanOrEqual(6);
    expect(first.some((pixel, i) => pixel !== later[i])).toBe(true);
  });

  test("serves its live view under this machine's own name only", async () => {
    const { url } = await started("balls", "stderr");
    const status = async (headers) => (await once(get(url, { headers }), "response"))[0].statusCode;
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect([await status({}), await status({ host: "elsewhere.test:80" })]).toEqual([200, 403]);
  });
});

withBrowser("in a browser", () => {
  async function newPage() {
    const browser = await openBrowser();
    onTestFinished(() => browser.close());
    return browser.newPage();
  }

  test("the live view moves, and says when the program has stopped", async () => {
    const page = await newPage();
    const { child, url } = await started("balls", "stderr");
    await page.goto(url);
    await page.waitForFunction(() => {
      globalThis.pictures ??= new Set();
      return globalThis.pictures.add(document.querySelector("canvas").toDataURL()).size > 4;
    });
    const look = await page
      .locator("canvas")
      .evaluate(({ width, style }) => [width, style.backgroundColor]);
    expect(look).toEqual([800, "rgb(192, 192, 192)"]);
    child.kill("SIGINT");
    await page.getByText("The program has stopped").waitFor();
  });

  test("a saved page moves five balls each way", async () => {
    const page = await newPage();
    await page.setContent(String(await saved("balls.html")));
    const [before, after] = await page.locator("svg").evaluate((svg) =>
      [0.02, 0.06].map((seconds) => {
        svg.setCurrentTime(seconds);
        return [...svg.querySelectorAll("ellipse")].map((ball) => [
          ball.cx.animVal.value,
          ball.cy.animVal.value,
        ]);
      }),
    );
    const moved = (axis) => before.filter((at, i) => at[axis] !== after[i][axis]).length;
    expect([moved(0), moved(1)]).toEqual([5, 5]);
  });
});
