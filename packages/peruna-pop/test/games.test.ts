import { setHost } from "@funfair/basics/host";
import fc from "fast-check";
import { afterEach, describe, expect, it } from "vitest";
import { Pop1 } from "../src/Pop1";
import { Pop2 } from "../src/Pop2";
import { Pop3 } from "../src/Pop3";

const ALL = Array.from({ length: 20 }, (_, index) => index + 1);
const dice = fc.array(fc.nat(), { minLength: 30, maxLength: 30 });

/** What a game prints, given its draws and the lines typed. */
function play(game: { main(): void }, draws: number[], lines: (number | string)[]): string {
  const [left, typed] = [[...draws], lines.map(String)];
  let output = "";
  setHost({
    write: (text) => {
      output += text;
    },
    readLine: () => typed.shift() ?? null,
    random: (bound) => (left.shift() ?? 0) % bound,
    sleep() {},
    draw() {},
  });
  game.main();
  return output;
}

const times = (output: string, text: string) => output.split(text).length - 1;
const holds = (rule: (draws: number[]) => void) =>
  fc.assert(fc.property(dice, rule), { seed: 1, numRuns: 25 });

afterEach(() => setHost(undefined));

describe.each([Pop1, Pop2, Pop3])("$name", (game) => {
  it("refuses words, empty lines and numbers out of range, and ends quietly with its input", () => {
    const output = play(game, [], ["seven", "", "  ", 2.5, 0, 21]);
    expect(times(output, "Please type a whole number.\nPop which balloon")).toBe(4);
    expect(times(output, "There is no balloon")).toBe(2);
    expect(times(output, "Money:")).toBe(1);
    expect(output).toMatch(/\? \n$/);
  });
});

it("version 1 shows ten of each, and goes on after every balloon is popped", () =>
  holds((draws) => {
    const opening = play(Pop1, draws, []);
    expect([times(opening, "[ $]"), times(opening, "[ P]")]).toEqual([10, 10]);
    expect(play(Pop1, draws, ALL)).toMatch(/Money: \$1000 {3}Perunas: 10\nPop which/);
  }));

it("version 2 pays for each balloon once, and ends when all are popped", () =>
  holds((draws) => {
    const twice = ALL.flatMap((number) => [number, number]);
    const output = play(Pop2, draws, twice);
    expect(times(output, "already popped")).toBe(19);
    expect(output).toMatch(/Money: \$1000 {3}Perunas: 10\nEvery balloon is popped.\n$/);
  }));

it("version 3 ends at the fourth Peruna with all that was won since the frog", () =>
  holds((draws) => {
    const output = play(Pop3, draws, ALL);
    const won = [
      ...output
        .split("Horned Frog")
        .at(-1)
        .matchAll(/You win \$(\d+)/g),
    ];
    const total = won.reduce((sum, [, amount]) => sum + Number(amount), 0);
    expect(times(output, "It's a Peruna!")).toBe(4);
    expect(output.endsWith(`You take home $${total}.\n`)).toBe(true);
  }));

it("version 3's frog can be in any balloon", () => {
  for (const number of ALL) {
    expect(play(Pop3, [...new Array(29).fill(0), number - 1], [number])).toContain("[ F]");
  }
});
