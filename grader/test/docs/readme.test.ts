import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { expect, test } from "vitest";
import { findAssignment } from "../../src/exercises";
import { parseRubric } from "../../src/rubric/read";
import { execute, scratch } from "../support/cli";
import { blocksOf, commandsOf } from "../support/manual";

const checkout = join(graderRoot, "..");
const read = (path) => readFileSync(join(checkout, path), "utf8");

test("the README's funfair commands work from any folder, and its scripts exist", async () => {
  const env = { INIT_CWD: scratch() };
  const { scripts } = JSON.parse(read("package.json"));
  const codes = [];
  for (const [, first, second, ...args] of commandsOf("README.md")) {
    expect(scripts).toHaveProperty(first === "run" ? second : first);
    if (first !== "start" || second !== "--") continue;
    codes.push(
      (await execute(process.execPath, [join(checkout, "scripts", "start.js"), ...args], { env }))
        .code,
    );
  }
  expect(codes).toEqual([0, 0, 1]);
  expect(existsSync(join(env.INIT_CWD, "my-guess", "Guess.ts"))).toBe(true);
});

test("the manual's links lead to files", () => {
  const pages = readdirSync(join(checkout, "docs")).filter((name) => name.endsWith(".md"));
  const links = [
    "README.md",
    "CONTRIBUTING.md",
    ...pages.map((name) => join("docs", name)),
  ].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([\w./-]+)[)#]/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((link) => !existsSync(join(checkout, link)))).toEqual([]);
});

test("the manual's rubric is read as it says", async () => {
  const [{ code }] = blocksOf("docs/rubrics.md");
  expect(parseRubric(code, "rubric.yaml", await findAssignment("peruna-pop"))).toMatchObject({
    checks: { "pop1/comments": 0, "pop3/frog": 5, "pop2/header": "off" },
    options: { deal: "coin-flip" },
    latePenalty: 0.1,
    latePerDay: true,
    lateGrace: 900,
    lateCap: 0.5,
    manual: { style: { points: 5, rule: "Names help the reader" } },
    extensions: {
      4101: "waived",
      4102: { seconds: 172800 },
      4103: { until: "2026-10-05T23:59:59" },
    },
  });
});
