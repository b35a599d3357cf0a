import { describe, expect, test } from "vitest";
import { withBrowser } from "../../../grader/test/support/needs";
import { DESKTOP, PHONE, visitor } from "./visit";

const shows = (page, text) => page.locator(".terminal").filter({ hasText: text }).waitFor();
const press = (page, name) => page.getByRole("button", { name }).click();
const picture = (page) => page.locator("canvas[width]").evaluate((canvas) => canvas.toDataURL());

async function type(page, keys) {
  await page.locator(".terminal").click();
  await page.keyboard.type(keys);
}

async function expectOnFirstScreen(page, ...selectors) {
  for (const selector of selectors) {
    const bottom = await page
      .locator(selector)
      .evaluate((element) => element.getBoundingClientRect().bottom + scrollY);
    expect(bottom, selector).toBeLessThanOrEqual(page.viewportSize().height);
  }
}

withBrowser("the players in Chromium", () => {
  const visit = visitor();

  describe.each([DESKTOP, PHONE])("$width pixels wide", (screen) => {
    test("the home page leads to a game that can be played to its end and again", async () => {
      const page = await visit("", screen);
      await page.locator(".card h3 a[href^=guess]").click();
      await shows(page, "My guess: 50");
      await expectOnFirstScreen(page, ".status");
      const size = await page
        .locator(".terminal")
        .evaluate((box) => getComputedStyle(box).fontSize);
      expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(14);
      await type(page, "h\ncorrect\nno\n");
      await page.getByText("The program has ended").waitFor();
      await shows(page, "My guess: 75");
      await press(page, "Start again");
      await page.locator(".terminal").filter({ hasNotText: "75", hasText: "guess: 50" }).waitFor();
    });

    test("the heat map agrees with the results, and a long round can be stopped", async () => {
      const page = await visit("flea-circus/", screen);
      await type(page, "1\n3\n");
      await shows(page, "Most fleas");
      const empty = await page.getByRole("log").getByText("Unoccupied").textContent();
      expect(await page.locator("output").textContent()).toBe(
        `Ring 3 of 3: ${/\d+/.exec(empty)} empty squares`,
      );
      await type(page, "1\n100000\n");
      await page.getByText("The program is working").waitFor();
      await expectOnFirstScreen(page, "output");
      await press(page, "Stop");
      await page.getByText("You stopped the program").waitFor();
      await press(page, "Start again");
      await page.getByText("Before the bell").waitFor();
    });

    test("the balls move, and Pause is on the first screen", async () => {
      const page = await visit("balls/", screen);
      await expect.poll(() => picture(page), { timeout: 60_000 }).not.toBe(await picture(page));
      await expectOnFirstScreen(page, "button:text('Pause')");
    });
  });

  test("each version of Peruna Pop can be chosen", async () => {
    const page = await visit("peruna-pop/", PHONE);
    await page.locator("button[data-program=pop3]").click();
    await type(page, "7\n7\n");
    await shows(page, /already/i);
  });

  test("with reduced motion the count of rings goes on, and the picture is still", async () => {
    const page = await visit("flea-circus/", PHONE, { reducedMotion: "reduce" });
    const before = await picture(page);
    await type(page, "1\n100000\n");
    await page.getByText(/Ring \d?\d,\d+ of 100,000/).waitFor();
    expect(await picture(page)).toBe(before);
  });

  test("a line can be edited, brought back, copied and pasted", async () => {
    const page = await visit("guess/");
    const { keyboard } = page;
    const field = page.locator(".terminal input");
    await type(page, "<b>c");
    await keyboard.press("ArrowLeft");
    await keyboard.type("ab\n");
    await shows(page, /<b>abc.*Please type/);
    await keyboard.press("ArrowUp");
    expect(await field.inputValue()).toBe("<b>abc");
    await keyboard.press("ArrowDown");

    await page.getByRole("log").getByText("My guess: 50").first().click({ clickCount: 3 });
    await keyboard.press("Control+c");
    await keyboard.press("Control+v");
    await shows(page, /Please type.*Please type/);
    expect(await page.locator(".terminal kbd").allTextContents()).toEqual([
      "<b>abc",
      "My guess: 50",
    ]);

    await keyboard.press("Control+c");
    await page.getByText("You stopped the program").waitFor();
  });

  test("a game outlives the network, and a worker that does not start", async () => {
    const page = await visit("guess/");
    await shows(page, "My guess: 50");
    await page.context().setOffline(true);
    await type(page, "h\n");
    await shows(page, "My guess: 75");
    await page.evaluate(() => {
      const Real = Worker;
      window.Worker = function Broken() {
        window.Worker = Real;
        return new Real("data:text/javascript,(");
      };
    });
    page.removeAllListeners("pageerror");
    await type(page, "h\n");
    await page.getByText("Your game is kept").waitFor();
    await press(page, "Try again");
    await shows(page, /My guess: 75.*My guess: 88/);
  });
});
