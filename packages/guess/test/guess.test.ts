import { readFileSync } from "node:fs";
import { NoSuchElementException } from "@funfair/basics";
import { expect, it } from "vitest";
import { typing } from "../../validator/test/keyboard";
import { main } from "../src/Guess";

const games = (lines: string[]) => {
  const { screen } = typing(lines, main);
  return screen.slice(screen.indexOf("I'm thinking"));
};

it("reproduces the handout's dialogue exactly", () => {
  const handout = readFileSync(new URL("../README.md", import.meta.url), "utf8");
  const dialogue = /```text\n([\s\S]*?)```/.exec(handout.replaceAll("\r\n", "\n"))?.[1];
  const typed = ["l", "l", "l", "correct", "Y", "l", "l", "h", "correct", "No"];
  expect(games(typed)).toBe(dialogue);
});

it("says when the hints contradict each other, and ends that game", () => {
  expect(games([..."hhhhhhh", "n"])).toMatch(/100\nh\nThose hints contradict.*\nDo you want.*n\n$/);
});

it("asks again after a word that it does not know", () => {
  const screen = games(["up", "CORRECT", "maybe", "n"]);
  expect(screen).toContain("up\nPlease type h, l or correct.\nMy guess: 50\nCORRECT\n");
  expect(screen).toContain("maybe\nPlease type yes or no.\nDo you want to play again? n\n");
});

it("refuses an empty line, and asks again", () => {
  const screen = games(["", "correct", " ", "n"]);
  expect(screen).toContain("50\n\nPlease type h, l or correct.\nMy guess: 50\ncorrect\n");
  expect(screen).toContain("again?  \nPlease type yes or no.\nDo you want to play again? n\n");
});

it("stops reading once input has ended", () => {
  expect(() => games(["h"])).toThrow(NoSuchElementException);
});
