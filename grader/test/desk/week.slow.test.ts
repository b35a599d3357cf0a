import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { course, saying } from "../class/course";
import { openBrowser } from "../support/browser";
import { funfair } from "../support/cli";
import { withBrowser } from "../support/needs";
import { classFolder, startDesk } from "./at-desk";

const MARKUP = `"'></pre></textarea><img id=made><script>document.title="ran"</script>&amp;`;
const NAMES = ["Ada Ash", "Bo Elm", "Cy Fir", "Di Oak"];

const SYSTEMS = {
  Canvas: {
    entry: (at, late) => `s${at}${late ? "_LATE" : ""}_410${at}_900${at}_Greet.ts`,
    gradebook: [
      "Student,ID,SIS User ID,SIS Login ID,Section,Greet (7)",
      "    Points Possible,,,,,15",
      ...NAMES.map((name, at) => `${name},410${at},,s${at},A,`),
    ],
    // Canvas does not say how late, so the desk asks.
    lateKeys: "3\n",
  },
  Moodle: {
    entry: (at) => `${NAMES[at]}_410${at}_assignsubmission_file/Greet.ts`,
    gradebook: [
      "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments",
      ...NAMES.map((name, at) => {
        const status = `Submitted for grading${at === 3 ? " - 2 days 5 hours late" : ""}`;
        return `Participant 410${at},${name},${status},,15,Yes,-,`;
      }),
    ],
    lateKeys: "",
  },
};

withBrowser("the desk in a browser", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await openBrowser();
  });
  afterAll(() => browser.close());

  /** Opens a desk. `type` does not wait between keys, and then waits for the text that should come. */
  async function sitDown(args, cwd = undefined) {
    const { address, stop } = await startDesk(args, cwd);
    const page = await browser.newPage();
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error));
    page.on("console", (entry) => entry.text().includes("Policy") && trouble.push(entry.text()));
    await page.goto(address);
    const type = async (keys, expected) => {
      for (const key of keys) {
        const name = { "↓": "ArrowDown", "\t": "Tab", "\n": "Enter", "⎋": "Escape" }[key];
        await (name ? page.keyboard.press(name) : page.keyboard.type(key));
      }
      await page.locator("body:not([aria-busy])").waitFor();
      await page.getByText(expected).first().waitFor();
    };
    const leave = async () => {
      await page.close();
      expect([trouble, (await stop()).code]).toEqual([[], 0]);
    };
    return { page, type, leave };
  }

  it.each(Object.entries(SYSTEMS))("takes a %s class through the week", async (_, system) => {
    const { cwd, grade, read } = course({
      [`download/${system.entry(0)}`]: saying("hi?"),
      [`download/${system.entry(1)}`]: saying("hello"),
      [`download/${system.entry(2)}`]: saying("bye"),
      [`late/${system.entry(3, true)}`]: saying("hello at last"),
      "export.csv": system.gradebook.join("\n"),
      "rubric.yaml": `manual: { style: { points: 5, rule: It reads well } }
latePenalty: 10% a day\nextensions: { "4103": 2 days }`,
    });
    await grade("--gradebook", "export.csv", "--rubric", "rubric.yaml");
    cpSync(join(cwd, "marks"), join(cwd, "copy"), { recursive: true });

    const ann = await sitDown(["marks", "--as", "Ann", "--share", "1/2"], cwd);
    await ann.type("10\n↓↓cSay more\t1\n4fu2", "Your share is done");
    await ann.leave();
    const ben = await sitDown(["copy", "--as", "Ben", "--share", "2/2"], cwd);
    await ben.type("p/cy\n3", "Cy Fir: 3 / 5 for style");
    await ben.leave();

    const { stdout } = await funfair(["merge", "marks", "copy"], { cwd });
    expect(stdout).toContain("Cy Fir (4102) has two different scores for style");
    await grade.from("late");
    const last = await sitDown(["marks", "--as", "Ann"], cwd);
    await last.type(system.lateKeys, "Markers disagree");
    await last.page.getByText("Keep this one").last().click();
    await last.type("p", "Nothing waits for a marker");
    await last.leave();

    const marks = read("marks/gradebook.csv").match(/410\d.*/g);
    const cells = marks.map((row) => /,A,([\d.]+)|,([\d.]+),15,/.exec(row).slice(1).join(""));
    expect(cells.map(Number)).toEqual([13, 15, 3, 13.5]);
    const returned = Object.entries(unzipSync(readFileSync(join(cwd, "marks", "feedback.zip"))));
    const commented = returned.filter(([, bytes]) => strFromU8(bytes).includes("Say more"));
    expect(returned).toHaveLength(4);
    expect(commented.map(([path]) => path)).toEqual([expect.stringContaining("_4100_")]);
  });

  it("keeps what anyone wrote as text, on every screen", async () => {
    const folder = await classFolder([MARKUP, "2"], { name: MARKUP, text: MARKUP });
    const { page, type, leave } = await sitDown([folder.path, "--as", MARKUP]);
    const screens = [
      [`↓c${MARKUP}\nc`, "Or use one again"],
      [`⎋am${MARKUP}⎋p`, "Nothing waits for a marker"],
      ["vj", "For you to decide"],
      ["vv", "Change a comment for everyone"],
      ["v", "Similar work"],
    ];
    for (const [keys, expected] of screens) {
      await type(keys, expected);
      expect(await page.locator("#desk").textContent()).toContain(MARKUP);
      expect(await page.locator("#made, #desk script").count()).toBe(0);
    }
    await leave();
    expect((await folder.run()).marks).toEqual({ [MARKUP]: 4, 2: 4 });
  });
});
