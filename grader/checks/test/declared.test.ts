import { expect, test } from "vitest";
import { typedIn } from "../src";
import { judgeBy, reading } from "./declared";
import { askNumber, askWithin } from "./pretend";

const int = (low, high) => ({ int: [low, high] });
const product = reading(2, (a, b) => `Product: ${a * b}`);

function* lineByLine({ print }) {
  const first = yield* askNumber(print, "First: ");
  print(`${first * (yield* askNumber(print, "Second: "))}`);
}

function* fromOneLine({ print }) {
  const [first, second] = (yield).split(" ");
  print(`${first * second}`);
}

test("values may be read from one line or from several", async () => {
  const together = await judgeBy({ type: [[int(1, 50), int(1, 50)]] }, product);
  const apart = await judgeBy({ type: [int(1, 50), int(1, 50)] }, product);
  expect((await together(lineByLine)).status).toBe("pass");
  expect((await apart(fromOneLine)).status).toBe("pass");
});

test.each(["Press Enter to begin", "What is your name? "])("%s is passed", async (prompt) => {
  const judge = await judgeBy({ type: [int(1, 50), int(1, 50)] }, product);
  const verdict = await judge(function* (io) {
    io.print(prompt);
    io.print(`Hello ${yield}\n`);
    yield* lineByLine(io);
    io.print("\nAgain? (y/n)");
    yield;
  });
  expect(verdict.status).toBe("pass");
});

test("a program that is out of step with the lines is told so", async () => {
  const judge = await judgeBy({ type: [int(2, 50), int(2, 50)] }, product);
  expect((await judge(reading(1, (a) => a))).message).toContain('without reading "2"');
  expect((await judge(reading(3, (a) => a))).message).toContain("wanted more input");
});

test("a first value that is lost is not taken for a pause", async () => {
  const adding = (losesFirst) =>
    function* ({ print }) {
      print("First number: ");
      let [value, total] = [Number(yield), 0];
      for (let at = 0; value !== 0; at++) {
        if (at > 0 || !losesFirst) total += value;
        print("Next number: ");
        value = Number(yield);
      }
      print(`Total ${total}`);
    };
  const judge = await judgeBy({ type: [{ repeat: [0, 5], of: [int(1, 9)] }, 0] }, adding(false));
  expect((await judge(adding(true))).status).toBe("fail");
});

test("a pool shows the smallest of all its cases that fails", async () => {
  const double = reading(1, (n) => n * 2);
  const judge = await judgeBy({ type: [int(1, 400)], cases: 10 }, double, { count: 400 });
  const { transcript } = await judge(reading(1, (n) => Math.min(n, 276) * 2));
  expect(typedIn(transcript.events)).toEqual(["277"]);
});

test("answers picks by label, within widens, and decimals requires", async () => {
  const type = [int(1, 90)];
  const both = (third, count) => reading(1, (n) => `Third: ${third(n / 3)}\nCount: ${count(n)}`);
  const reference = both(String, (n) => n + 1);
  const status = async (fields, program) =>
    (await (await judgeBy({ type, ...fields }, reference))(program)).status;
  expect(await status({ answers: ["third"] }, both(String, String))).toBe("pass");
  expect(await status({ answers: ["count"] }, both(String, String))).toBe("fail");
  expect(
    await status(
      { within: "1%" },
      both(
        (x) => x * 1.005,
        (n) => n + 1,
      ),
    ),
  ).toBe("pass");
  expect(await status({ within: 1 }, both(String, String))).toBe("fail");
  expect(
    await status(
      { decimals: 2 },
      both(
        (x) => x.toFixed(2),
        (n) => n + 1,
      ),
    ),
  ).toBe("pass");
  expect(
    await status(
      { decimals: 2 },
      both(
        (x) => x.toFixed(3),
        (n) => n + 1,
      ),
    ),
  ).toBe("fail");
  await expect(status({ answers: ["thrid part"] }, reference)).rejects.toThrow(
    '"third" or "count"',
  );
});

test.each([
  ["text", "  ODD\n\nnumber", "pass"],
  ["text", "Odd numbers", "fail"],
  ["exact", "Odd number  \r\n\n", "pass"],
  ["exact", "Odd  number", "fail"],
  [{ phrases: ["odd", "not odd"] }, "It is ODD, oddly", "pass"],
  [{ phrases: ["odd", "not odd"] }, "It is not odd", "fail"],
  [{ phrases: ["odd"] }, "odd, odd", "fail"],
])("same: %j on %j is a %s", async (same, output, status) => {
  const judge = await judgeBy(
    { type: [1], same: [same] },
    reading(1, () => "Odd number"),
  );
  expect((await judge(reading(1, () => output))).status).toBe(status);
});

test("asks-again tries the lines that the reference refuses", async () => {
  const upTo = (most) =>
    function* ({ print }) {
      print(`${2 * (yield* askWithin(print, "Size: ", 1, most))}`);
    };
  const judge = await judgeBy({ use: "asks-again", type: [int(1, 6)] }, upTo(6));
  expect((await judge(upTo(6))).status).toBe("pass");
  expect((await judge(upTo(7))).message).toContain('After "7"');
});
