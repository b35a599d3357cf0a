import { expect, test } from "vitest";
import { withBrowser } from "../../../grader/test/support/needs";
import { ENTRIES } from "../src/search/entry";
import { finder } from "../src/search/finder";
import { read } from "./built";
import { PHONE, visitor } from "./visit";

const find = finder(JSON.parse(read(ENTRIES)));

test.each([
  ["Scanner", /^api\/classes\/.*Scanner/],
  ["getIntWithinRange", /Validator.html#getintwithinrange$/],
  ["random int within", /#getrandomintwithinrange$/],
  ["how do I install it", /^(start|manual)\//],
  ["gradescpe", /^manual\//],
  ["horned frog", /^peruna-pop\//],
])("%s is found first in the right place", (query, url) => {
  expect(find(query)[0].url).toMatch(url);
});

test.each(["", "(*", "qqqqqq"])("%j finds nothing", (query) => {
  expect(find(query)).toEqual([]);
});

withBrowser("the search in Chromium", () => {
  const visit = visitor();

  test("from the reference, it finds the manual, the handouts and the reference", async () => {
    const page = await visit("api/classes/_funfair_validator.Validator.html", PHONE);
    await page.getByRole("searchbox").waitFor();
    await page.keyboard.type("/validator\n");
    for (const kind of ["Manual", "Handout", "Reference"]) {
      await page.locator(".results .facts").getByText(kind).first().waitFor();
    }
    await page.getByRole("searchbox").fill("<b>horned frog");
    await page.getByRole("status").getByText("<b>horned").waitFor();
    await page.locator(".results a").first().click();
    await page.waitForURL(/cs101\/peruna-pop/);
  });

  test.each(["manual/", "manual/rubrics.html", "validator/", "api/"])(
    "%s fits a phone",
    async (path) => {
      expect(await (await visit(path, PHONE)).title()).toContain("Funfair");
    },
  );
});
