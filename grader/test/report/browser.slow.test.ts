import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { openBrowser } from "../support/browser";
import { scratch } from "../support/cli";
import { withBrowser } from "../support/needs";
import { check, classOf, failed, student, written } from "./invented-class";

const MARKUP = `"'></pre></title><img id=made><script>document.title="ran"</script>&amp;`;
const grid = {
  kind: "grid",
  grids: [{ title: MARKUP, cells: [[0, 2]], marked: [{ row: 0, column: 1 }] }],
};
const paths = {
  kind: "paths",
  width: 80,
  height: 60,
  paths: [
    {
      color: MARKUP,
      size: 9,
      points: [
        [1, 1],
        [99, 50],
      ],
    },
  ],
};

function wholeClass() {
  const doubt = { ...failed("intro", MARKUP, [MARKUP, "wide ".repeat(48)]), status: "review" };
  const awkward = [failed("jumps", MARKUP, [], grid), failed("bounce", MARKUP, [], paths), doubt];
  const passes = ["jumps", "bounce", "intro"].map((id) => check(id));
  return classOf(
    [
      student(MARKUP, MARKUP, awkward, { notes: [MARKUP] }),
      student("9", "José Álvarez", passes, { mark: 9, late: true }),
      ...Array.from({ length: 58 }, (_, at) => student(`${100 + at}`, `Student ${at}`, passes)),
    ],
    [{ id: "", name: MARKUP + "w".repeat(99), late: false, kind: "stray", reason: MARKUP }],
  );
}

withBrowser("the report in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await openBrowser();
  });
  afterAll(() => browser.close());

  async function open(options = {}, results = wholeClass()) {
    const folder = scratch();
    await written(folder, results, () => `${MARKUP}\n${"long ".repeat(99)}`);
    const page = await browser.newPage(options);
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (sent) => sent.isNavigationRequest() || complaints.push(sent.url()));
    await page.goto(pathToFileURL(join(folder, "report.html")).href);
    const names = () => page.locator("tbody tr:visible a").allTextContents();
    return { page, complaints, names };
  }

  it("keeps students' text as text, loads nothing and fits a phone, as do the feedback pages", async () => {
    const { page, complaints } = await open({ viewport: { width: 320, height: 640 } });
    const inspect = async () => {
      await page.evaluate("for (const d of document.querySelectorAll('details')) d.open = true");
      expect(await page.locator("#made").count()).toBe(0);
      expect(await page.locator(".dialogue samp").first().textContent()).toBe(MARKUP);
      expect(await page.locator(".listing span").first().textContent()).toBe(MARKUP);
      expect(await page.locator(".grid .marked").isVisible()).toBe(true);
      expect(await page.locator(".paths .end").isVisible()).toBe(true);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
    };
    await inspect();
    await page.locator("tbody a").first().click();
    await page.waitForURL(/feedback/);
    await inspect();
    expect(await page.title()).toBe(`Guess: ${MARKUP}`);
    expect(complaints).toEqual([]);
  });

  it("is searched, sorted and shown in full by keyboard", async () => {
    const { page, names } = await open();
    await page.getByLabel("Search").fill("late JOSE");
    expect(await names()).toEqual(["José Álvarez"]);
    await page.getByLabel("Search").fill("");
    for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    expect((await names()).slice(0, 3)).toEqual([MARKUP, "José Álvarez", "Student 0"]);
    await page.keyboard.press("Enter");
    expect(await page.locator("[aria-sort=descending]").textContent()).toBe("Mark");
    expect(await names()).toHaveLength(50);
    await page.getByRole("button", { name: "Show all 60" }).press("Enter");
    expect((await names()).slice(-2)).toEqual(["José Álvarez", MARKUP]);
    expect(await page.locator(":focus").textContent()).toBe("Student 50");
  });

  it("finds ungraded students, keeps its view on Back, and prints every review and file", async () => {
    const doubt = [check("intro", { status: "review" })];
    const ungraded = {
      id: "3",
      name: "oakcy",
      rosterName: "Cy Oak",
      kind: "upload",
      reason: "Empty.",
    };
    const { page, names } = await open(
      {},
      classOf([student("1", "Al Oak", doubt), student("2", "Bo", doubt)], [ungraded]),
    );
    await page.getByLabel("Search").fill("oak");
    await page.getByRole("button", { name: "Student" }).click();
    expect(await names()).toEqual(["Cy Oak", "Al Oak"]);
    await page.locator("tbody a").first().click();
    await page.waitForURL(/feedback/);
    await page.goBack();
    expect(await page.getByLabel("Search").inputValue()).toBe("oak");
    expect(await names()).toEqual(["Cy Oak", "Al Oak"]);
    await page.evaluate("dispatchEvent(new Event('beforeprint'))");
    expect(await page.locator(".listing:visible").count()).toBe(2);
    expect(await names()).toHaveLength(3);
  });

  it("puts the dialogue beside the source, and prints every student in ink on white", async () => {
    const { page, names } = await open({ colorScheme: "dark" });
    const dialogue = await page.locator("#review .dialogue").boundingBox();
    const source = await page.locator("#review .listing").boundingBox();
    expect(dialogue.x + dialogue.width).toBeLessThan(source.x);
    const paper = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    expect(await paper()).toBe("rgb(21, 24, 28)");
    await page.emulateMedia({ media: "print" });
    expect(await paper()).toBe("rgb(255, 255, 255)");
    expect(await names()).toHaveLength(60);
  });

  it("lets no other script run, and lists everyone with scripts off", async () => {
    const { page } = await open();
    await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(
      /Policy/,
    );
    expect(await (await open({ javaScriptEnabled: false })).names()).toHaveLength(60);
  });
});
