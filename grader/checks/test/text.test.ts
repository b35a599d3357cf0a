import { expect, test } from "vitest";
import { agrees, readNumbers, style } from "../src";

test.each([
  ["1-6, x-2, -3, (-4) and 5 - 6", [1, 6, 2, -3, -4, 5, 6]],
  ["$1,000.50 or -$7 or $-8 or $ 0", [1000.5, -7, -8, 0]],
  ["$1.000,00 and $50,00", [1000, 50]],
  ["1\u202f234.5 and 1'000", [1234.5, 1000]],
  ["1,2,3. Then .5, 1.0E7 and 1e-3", [1, 2, 3, 0.5, 1e7, 0.001]],
  ["\x1b[1;32m12\x1b[0m", [12]],
  ["Mean: NaN, best: -Infinity, info", [Number.NaN, Number.NEGATIVE_INFINITY]],
])("%j holds %j", (text, values) => {
  expect(readNumbers(text).map(({ value }) => value)).toEqual(values);
});

test.each([
  ["12.0", 12, {}, true],
  ["12.04", 12, {}, false],
  ["1140.4", 1140.39717, {}, true],
  ["1140", 1140.39717, {}, false],
  ["0.12", 0.125, {}, true],
  ["0.13", 0.125, {}, true],
  ["16.1", 16.09, { places: 2 }, false],
  ["16.090", 16.09, { decimals: 2 }, false],
  ["16.10", 16.09, { places: 2, within: 0.01 }, true],
])("whether %s shows %d under %o is %s", (text, value, precision, expected) => {
  expect(agrees(readNumbers(text)[0], value, precision)).toBe(expected);
});

test.each([
  ["Jane Smith, JS1234", "pass"],
  ["Name: Jane Smith    Student #: 50000204", "pass"],
  ["Jane Smith ID 00042005", "pass"],
  ["Sample Student\nCSE 1341\nSMU 00000001", "pass"],
  ["@author Sample Student (ss123)", "pass"],
  ["Sample Student, 000-00-001, 3 October 2026", "pass"],
  ["Sample Student\nNetID: sstudent", "pass"],
  ["Sample Student\nID: XXXXXXXX", "review"],
  ["Sample Student, CSE1341, Lab 5, Fall 2026", "review"],
  ["Sample Student\nCSE 1341, 10/03/2026", "fail"],
  ["Balloons\nName:\nStudent id: 00000001", "fail"],
  ["Name: YOUR NAME HERE\nStudent id: 00000001", "fail"],
])("the header %j is a %s", (header, status) => {
  const given = { source: { entry: { header } }, starter: [{ header: "Balloons" }] };
  expect(style.header().read(given).status).toBe(status);
});

test.each([
  ["Explains the rules. TODO: make it friendlier.", "pass"],
  ["TODO", "fail"],
  ["TODO Auto-generated method stub", "fail"],
])("the comment %j is a %s", (comment, status) => {
  const source = { files: [{ methods: [{ name: "play", comment }] }] };
  expect(style.comments().read({ source }).status).toBe(status);
});

test.each([
  [{ visibility: "private" }, "pass"],
  [{ visibility: "public", static: true, final: true }, "pass"],
  [{ visibility: "public", owner: "Other" }, "pass"],
  [{ visibility: "package" }, "fail"],
])("the field %j is a %s", (field, status) => {
  const source = { files: [{ fields: [{ name: "coins", owner: "Purse", ...field }] }] };
  expect(style.privateFields({ class: "Purse" }).read({ source }).status).toBe(status);
});
