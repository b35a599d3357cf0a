import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../grader/test/support/cli";
import { checkout } from "../../shared/catalogue";
import { manualAddresses } from "../src/build/manual";
import { article } from "../src/build/markdown";
import { ENTRIES } from "../src/search/entry";
import { files, pages, read } from "./built";

const ROOT = "http://host/any/base/";
const all = (html, pattern) => [...html.matchAll(pattern)].map(([, found]) => found);
const anchors = new Map(files.map((path) => [path, new Set(all(read(path), / id="([^"]*)"/g))]));

/** Whether an address on a page leads to a file of the site, and to an anchor in it. */
function works(page, address) {
  const { href, hash } = new URL(address, ROOT + page);
  const ids = anchors.get(decodeURI(href.replace(ROOT, "").replace(/[?#].*/, "")));
  return ids !== undefined && (hash === "" || ids.has(decodeURIComponent(hash.slice(1))));
}

test("every link, picture and form leads to a file and an anchor, under any base path", () => {
  const broken = pages.flatMap((page) =>
    all(read(page), /<(?!use)\w+[^<>]* (?:href|src|action)="([^"]*)"/g)
      .filter((address) => !/^(https|data|mailto):/.test(address) && !works(page, address))
      .map((address) => `${page}: ${address}`),
  );
  expect(pages.length).toBeGreaterThan(200);
  expect(broken).toEqual([]);
});

test("everything that the search finds leads somewhere", () => {
  const urls = JSON.parse(read(ENTRIES)).map(({ url }) => url);
  expect(urls.length).toBeGreaterThan(500);
  expect(urls.filter((url) => !works("index.html", url))).toEqual([]);
});

test("every file under docs is published, and the manual lists every page", () => {
  const names = readdirSync(join(checkout, "docs"));
  const listed = all(read("manual/index.html"), /<h3><a href="([^"]*)"/g);
  for (const name of names.filter((each) => each.includes(".") && each !== "students.md")) {
    if (name.endsWith(".md")) expect(listed).toContain(name.replace(/md$/, "html"));
    else expect(files).toContain(`manual/${name}`);
  }
  expect(listed[0]).toBe("../start/index.html");
});

function rendered(text) {
  const root = scratch({
    "README.md": "",
    "solution.ts": "",
    "docs/a.svg": "",
    "docs/students.md": "",
    "docs/more/page.md": `# Title\n\n${text}`,
  });
  return article(join(root, "docs", "more", "page.md"), manualAddresses(root)).html.trim();
}

test("links and pictures follow their files, and an unpublished file is not linked", () => {
  expect(rendered("[a](../students.md#b) ![c](../a.svg) [`d`](../../solution.ts)")).toBe(
    '<p><a href="../../start/index.html#b">a</a> <img src="../a.svg" alt="c"> <code>d</code></p>',
  );
});

test("a link to no file fails the build", () => {
  expect(() => rendered("[a](gone.md)")).toThrow("links to gone.md, which does not exist");
});
