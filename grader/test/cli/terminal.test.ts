import { dialogue } from "@funfair/engine/dialogue";
import { remedyFor } from "@funfair/runners/shared/confinement";
import { revealed } from "@funfair/support/plain";
import { expect, test } from "vitest";
import { commandOn } from "../../src/cli/invocation";
import { funfair, scratch } from "../support/cli";

test("a folder's name cannot steer the terminal", () => {
  expect(commandOn("replay", "guess", "a\x1b[2J")).toBe('funfair replay guess "a\\x1b[2J"');
});

test("check shows the invisible character that it complains of", async () => {
  const folder = scratch({ "Guess.ts": "export function main(): void {\n  \u200blet a = 1;\n}" });
  const { stdout } = await funfair(["check", "guess", folder]);
  expect(stdout).toContain("\\u200blet a = 1;");
  expect(stdout).not.toContain("\u200b");
  expect(revealed("a\u00a0b ❤️")).toBe("a\\xa0b ❤️");
});

test("a shortened dialogue keeps the line that failed and the last input", () => {
  const rows = (word) => Array.from({ length: 100 }, (_, at) => `${word} ${at}\n`).join("");
  const events = [
    { kind: "output", text: `${rows("up")}Total: wrong\n${rows("down")}` },
    { kind: "input", text: "quit" },
    { kind: "output", text: `Best game: 4711\n${"again\n".repeat(500)}` },
  ];
  const shown = (message) =>
    dialogue({ events, ending: { kind: "limit" } }, 40, message).map(({ text }) => text);
  const lines = shown('It printed "Total: wrong".');
  expect(lines).toHaveLength(40);
  expect(lines).toEqual(
    expect.arrayContaining(["up 0", "Total: wrong", "quit", "the program was stopped"]),
  );
  expect(shown("Row 57 is wrong.")).toContain("up 57");
});

test("the remedy for bubblewrap fits its complaint", () => {
  const proc = remedyFor("bwrap: Can't mount proc on /newroot/proc: Operation not permitted", true);
  expect(proc).toContain("systempaths=unconfined");
  expect(proc).not.toContain("namespaces");
  const ubuntu = remedyFor("bwrap: setting up uid map: Permission denied", false);
  expect(ubuntu).toMatch(/apparmor-profiles.*bwrap-userns-restrict.*apparmor_parser -r/s);
});
