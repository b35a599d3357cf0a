import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../../../grader/test/support/browser";
import { withBrowser } from "../../../grader/test/support/needs";
import { hostSite } from "./host";

withBrowser("the site in Chromium", () => {
  let browser;
  let site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([openBrowser(), hostSite()]);
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));

  describe.each([1280, 375])("%i pixels wide", (width) => {
    async function visit(path) {
      const page = await browser.newPage({ viewport: { width, height: 900 } });
      page.setDefaultTimeout(120_000);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("response", (response) => response.status() < 400 || errors.push(response.url()));
      onTestFinished(async () => {
        const overflow = await page.evaluate(
          () => document.documentElement.scrollWidth - innerWidth,
        );
        await page.close();
        expect({ errors, overflow }).toEqual({ errors: [], overflow: 0 });
      });
      await page.goto(site.url + path);
      return page;
    }
    const shows = (page, text) => page.locator(".xterm-rows").filter({ hasText: text }).waitFor();
    async function type(page, keys) {
      await page.locator(".xterm").click();
      await page.keyboard.type(keys);
    }

    test("the home page leads to a game that can be played to its end and again", async () => {
      const page = await visit("");
      await page.locator(".card a[href^=guess]").click();
      await shows(page, "My guess: 50");
      await type(page, "hh");
      await page.keyboard.press("Backspace");
      await type(page, "\ncorrect\nno\n");
      await page.getByText("The program has ended").waitFor();
      await shows(page, "My guess: 75");
      await page.getByRole("button", { name: "Start again" }).click();
      await page
        .locator(".xterm-rows")
        .filter({ hasNotText: "75", hasText: "guess: 50" })
        .waitFor();
    });

    test("each version of Peruna Pop can be chosen", async () => {
      const page = await visit("peruna-pop/");
      await page.locator("button[data-program=pop3]").click();
      await type(page, "7\n7\n");
      await shows(page, /already/i);
    });

    test("the heat map agrees with the results, and a long round leaves the page free", async () => {
      const page = await visit("flea-circus/");
      await type(page, "1\n3\n");
      await shows(page, "Most fleas");
      const [, empty] = /squares: (\d+)/.exec(await page.locator(".xterm-rows").textContent());
      expect(await page.locator("output").textContent()).toBe(
        `Ring 3 of 3: ${empty} empty squares`,
      );
      await type(page, "1\n100000\n");
      await page.getByText(/Ring \d?\d,\d+ of 100,000/).waitFor();
      await page.getByRole("button", { name: "Start again" }).click();
      await page.getByText("Before the bell").waitFor();
    });

    test("the balls move", async () => {
      const page = await visit("balls/");
      const picture = () => page.locator("canvas[width]").evaluate((canvas) => canvas.toDataURL());
      await expect.poll(picture, { timeout: 60_000 }).not.toBe(await picture());
    });

    test.each(["start/", "validator/", "api/"])("%s fits the screen", async (path) => {
      expect(await (await visit(path)).title()).toContain("Funfair");
    });
  });
});
