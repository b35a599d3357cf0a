import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { openBrowser } from "../../../grader/test/support/browser";
import { hostSite } from "./host";

export const DESKTOP = { width: 1280, height: 720 };
export const PHONE = { width: 375, height: 667 };

/**
 * Starts Chromium and the site for a suite, and gives a function that opens a page. The test fails
 * if that page has an error, misses a file or is wider than the screen.
 */
export function visitor() {
  let browser;
  let site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([openBrowser(), hostSite()]);
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));

  return async (path, viewport = DESKTOP, settings = {}) => {
    const page = await browser.newPage({ viewport, ...settings });
    page.setDefaultTimeout(60_000);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("response", (response) => response.status() < 400 || errors.push(response.url()));
    onTestFinished(async () => {
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      await page.close();
      expect({ errors, overflow }).toEqual({ errors: [], overflow: 0 });
    });
    await page.goto(site.url + path);
    return page;
  };
}
