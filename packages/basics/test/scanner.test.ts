import { describe, expect, it } from "vitest";
import { setHost, terminalHost } from "../src/host";
import {
  InputMismatchException,
  NoSuchElementException,
  print,
  println,
  Scanner,
} from "../src/index";

function typing(...lines) {
  setHost({ ...terminalHost(), readLine: () => lines.shift() ?? null, outOfInput: undefined });
  return { keyboard: new Scanner(), untyped: lines };
}

describe("Scanner", () => {
  it("reads a text that it is given, and leaves the keyboard alone", () => {
    const { untyped } = typing("typed");
    const words = new Scanner(" one 2 and the rest");
    expect([words.next(), words.nextInt(), words.nextLine()]).toEqual(["one", 2, " and the rest"]);
    expect([words.hasNext(), words.hasNextLine()]).toEqual([false, false]);
    expect(() => words.next()).toThrow(NoSuchElementException);
    expect(untyped).toEqual(["typed"]);
  });

  it("reads words across lines, and asks for no line before it needs one", () => {
    const { keyboard, untyped } = typing("", "  one\ttwo ", "three");
    expect([keyboard.next(), keyboard.next()]).toEqual(["one", "two"]);
    expect(untyped).toEqual(["three"]);
  });

  it("leaves the rest of the line after a number, as Java does", () => {
    const { keyboard } = typing("7", "Ada L");
    expect([keyboard.nextInt(), keyboard.nextLine(), keyboard.nextLine()]).toEqual([
      7,
      "",
      "Ada L",
    ]);
  });

  it("takes nothing by looking ahead, not even blank lines", () => {
    const { keyboard } = typing("", " 5");
    expect(keyboard.hasNextInt()).toBe(true);
    expect([keyboard.nextLine(), keyboard.nextLine()]).toEqual(["", " 5"]);
  });

  it.each([
    ["+5", 5],
    ["-0", 0],
    ["100,000", 100_000],
    ["-2147483648", -(2 ** 31)],
  ])("reads %s as a whole number", (word, value) => {
    expect(typing(word).keyboard.nextInt()).toBe(value);
  });

  it.each(["1.5", "12abc", "1e3", "0x10", "1,5", "2147483648"])(
    "refuses %s as a whole number, and leaves it unread",
    (word) => {
      const { keyboard } = typing(word);
      expect(keyboard.hasNextInt()).toBe(false);
      expect(() => keyboard.nextInt()).toThrow(InputMismatchException);
      expect(keyboard.next()).toBe(word);
    },
  );

  it("reads fractions and exponents", () => {
    const { keyboard } = typing(".5 2. -1e3 1,000.25 0x10");
    expect([1, 2, 3, 4].map(() => keyboard.nextDouble())).toEqual([0.5, 2, -1000, 1000.25]);
    expect(keyboard.hasNextDouble()).toBe(false);
  });

  it("shares unread input with other Scanners, but not with the next host", () => {
    typing("a b c").keyboard.next();
    expect(new Scanner().next()).toBe("b");
    expect(typing("d").keyboard.next()).toBe("d");
  });

  it("answers false, then throws, at the end of input", () => {
    const { keyboard } = typing();
    expect([keyboard.hasNext(), keyboard.hasNextInt(), keyboard.hasNextLine()]).not.toContain(true);
    expect(() => keyboard.next()).toThrow(NoSuchElementException);
    expect(() => keyboard.nextLine()).toThrow(NoSuchElementException);
  });
});

it("prints any value, with or without a line break", () => {
  let shown = "";
  setHost({ ...terminalHost(), write: (text) => (shown += text) });
  print(1);
  println();
  println(undefined);
  expect(shown).toBe("1\nundefined\n");
});
