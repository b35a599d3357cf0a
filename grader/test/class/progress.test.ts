import { expect, test, vi } from "vitest";
import { progressOn } from "../../src/class/progress";

function shown(screen, total, steps) {
  let [text, time] = ["", 0];
  const progress = progressOn({ ...screen, write: (more) => (text += more) }, () => time);
  progress.start(total, 5);
  for (let step = 0; step < steps; step++) {
    time += 2000;
    progress.advance();
  }
  return text;
}

test("a terminal gets a bar with the time left", () => {
  vi.stubEnv("TERM", "xterm");
  expect(shown({ isTTY: true }, 120, 30).split("\r").at(-1)).toBe(
    `${"█".repeat(6)}${"░".repeat(18)} 30/120, about 3 min left\x1b[K`,
  );
});

test("anything else gets a plain line at each tenth", () => {
  expect(shown({}, 50, 11)).toBe(
    "Grading 50 submissions (5 already graded).\n  5/50, about 2 min left\n  10/50, about 80 s left\n",
  );
});
