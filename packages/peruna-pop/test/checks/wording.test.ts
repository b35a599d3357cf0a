import { describe, expect, it } from "vitest";
import { offersToQuit } from "../../checks/play/prompts";
import { header } from "../../checks/rules/header";
import { methods } from "../../checks/rules/source";

describe("header", () => {
  it.each([
    ["Sample Student 00000001", "pass"],
    ["Sample Student\nCSE 1341\nSMU 00000001", "pass"],
    ["Name: Sample Student\nID: 0001", "pass"],
    ["@author Sample Student (ss123)", "pass"],
    ["Sample Student, 000-00-001, 3 October 2026", "pass"],
    ["Sample Student\nNetID: sstudent", "pass"],
    ["Sample Student\nID: XXXXXXXX", "review"],
    ["", "fail"],
    ["Name: YOUR NAME HERE\nStudent id: 00000001", "fail"],
    ["Name:\nStudent id: 00000001", "fail"],
    ["Name: Sample Student\nStudent id:\nDate: 2026-10-03", "fail"],
    ["Sample Student, CSE1341, Lab 5, Fall 2026", "fail"],
    ["Pop3 hides $50 to $1000 in 20 balloons", "fail"],
  ])("%j is a %s", (text, status) => {
    expect(header.read({ source: { entry: { path: "Pop1.java", header: text } } }).status).toBe(
      status,
    );
  });
});

describe("methods", () => {
  it.each([
    ["pop getBalloonValue", "pass"],
    ["popBalloon getBallonValue", "pass"],
    ["Pop balloonValue", "pass"],
    ["populate isPopped getBalloonValue", "fail"],
    ["pop getValidNumber getBalloon", "fail"],
  ])("%s is a %s", (names, status) => {
    const files = [{ methods: names.split(" ").map((name) => ({ name })) }];
    expect(methods(3).read({ source: { files } }).status).toBe(status);
  });
});

it.each([
  ["Pick 1-20 (0 to quit): ", [0]],
  ["To stop, type 99.", [99]],
  ["Balloon (or -1 to exit)", [-1]],
  ["A negative number will end the game", [-5, -1]],
  ["Cash: 0\nThe 4th Peruna will end it. Pick 1-20:", []],
])("%j offers %j as a way to quit", (text, numbers) => {
  expect([-5, -1, 0, 21, 99].filter((number) => offersToQuit(text, number))).toEqual(numbers);
});
