import { readFileSync } from "node:fs";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";

/** The fenced blocks of a Markdown file of the checkout, each with its language and any title. */
export function blocksOf(path) {
  const text = readFileSync(join(graderRoot, "..", path), "utf8");
  return [...text.matchAll(/^```(\w*)(?: title="(.+)")?\n([\s\S]*?)^```$/gm)].map(
    ([, language, title, code]) => ({ language, title, code }),
  );
}

/** The commands in a page's `sh` blocks, each as its words. */
export function commandsOf(path) {
  return blocksOf(path)
    .filter(({ language }) => language === "sh")
    .flatMap(({ code }) => code.trim().split("\n"))
    .map((line) => line.replace(/\s+#.*/, "").split(/ +/));
}
