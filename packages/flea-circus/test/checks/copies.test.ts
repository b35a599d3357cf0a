import { describe, expect, it } from "vitest";
import { catchesFor } from "../../checks/copies/catches";
import { loopCuts } from "../../checks/copies/loop-cuts";

const file = (text) => ({ path: "A", name: "A", text });
const edited = (text, edits) =>
  edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((so, edit) => so.slice(0, edit.start) + edit.text + so.slice(edit.end), text);

describe("going on after a crash", () => {
  it.each([
    ["if (d == f(1)) g[r - 1][c]++;", "if (d == f(1)) try {g[r - 1][c]++;} catch {}"],
    ["case 2: g[r] += 1; break;", "case 2: try {g[r] += 1;} catch {} break;"],
    ['else print("a; b" + g[9]) // c;', 'else try {print("a; b" + g[9])} catch {} // c;'],
  ])("passes over just the statement in %j", (line, wanted) => {
    expect(edited(line, catchesFor(file(line), 1, "typescript")[0])).toBe(wanted);
  });

  it("passes over the rest of the block where a declaration crashes", () => {
    const text = "{ a();\n{\nint[] x = g[r];\nb(x); } }";
    expect(edited(text, catchesFor(file(text), 3, "java")[0])).toBe(
      "{ a();\n{try {\nint[] x = g[r];\nb(x); } catch (RuntimeException passedOver) {}} }",
    );
  });
});

describe("cutting a loop to one turn", () => {
  it.each([
    ["for (i = 0; i < SIZE; i++) for (k = 0; k <= n; ++k) a();", "k <= n; k += 1000000)"],
    ["while (left >= 0) { a(); left--; }", "a(); left -= 1000000;"],
    ["do { k += 1; } while (k <= n);\nk++;", "{ k += 1000000; }"],
  ])("tries the loop over rings first in %j", (text, wanted) => {
    expect(edited(text, loopCuts([file(text)]).slice(0, 1))).toContain(wanted);
  });
});
