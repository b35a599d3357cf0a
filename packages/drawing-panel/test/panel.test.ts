import { setHost } from "@funfair/basics/host";
import { beforeEach, describe, expect, test } from "vitest";
import { Color, DrawingPanel } from "../src/index";

let seen = [];
beforeEach(() => {
  seen = [];
  setHost({ draw: (call) => seen.push(call), sleep: (milliseconds) => seen.push(milliseconds) });
});

describe("a panel", () => {
  test("tells the host all that is done to it, in order", () => {
    const panel = new DrawingPanel(800, 600);
    panel.setBackground(Color.LIGHT_GRAY);
    panel.getGraphics().drawString("Hello", 1, 2);
    panel.sleep(100);
    panel.clear();
    expect(seen).toEqual([
      { op: "open", args: [800, 600], color: "#ffffff" },
      { op: "background", args: [], color: "#c0c0c0" },
      { op: "drawString", args: [1, 2], color: "#000000", text: "Hello" },
      100,
      { op: "clear", args: [], color: "#c0c0c0" },
    ]);
  });

  test.each(["fillOval", "drawOval", "fillRect", "drawRect", "clearRect", "drawLine"])(
    "keeps its pen's colour for %s, even after clear",
    (op) => {
      const panel = new DrawingPanel();
      panel.getGraphics().setColor(Color.RED);
      panel.clear();
      panel.getGraphics()[op](1, 2, 3, 4);
      expect(seen.at(-1)).toEqual({ op, args: [1, 2, 3, 4], color: "#ff0000" });
    },
  );

  test("is 500 by 400 unless told otherwise", () => {
    const panel = new DrawingPanel();
    expect([panel.getWidth(), panel.getHeight()]).toEqual([500, 400]);
  });

  test.each([
    [() => new DrawingPanel(10_001, 1), /from 0 to 10000/],
    [() => new DrawingPanel().sleep(-1), /0 or more milliseconds/],
    [() => new DrawingPanel().setBackground("red"), /needs a Color.*"red".*Color\.RED/],
    [() => new DrawingPanel().getGraphics().setColor(undefined), /array index/],
    [
      () => new DrawingPanel().getGraphics().fillOval(Number.NaN, 0, 5, 5),
      /fillOval needs numbers/,
    ],
    [() => new Color(0, 256, 0), /green must be a number from 0 to 255, not 256/],
  ])("explains a wrong argument (%#)", (call, message) => {
    expect(call).toThrow(message);
  });
});

describe("a colour", () => {
  test("drops fractions, and shows alpha only when it is see-through", () => {
    expect(String(new Color(255.9, 0.5, 16))).toBe("#ff0010");
    expect(String(new Color(1, 2, 3, 128))).toBe("#01020380");
  });

  test("equals another of the same mix", () => {
    expect(new Color(255, 200, 0).equals(Color.orange)).toBe(true);
    expect(Color.RED.equals(Color.BLUE)).toBe(false);
  });

  test("shades as Java's does", () => {
    expect(Color.ORANGE.darker()).toEqual(new Color(178, 140, 0));
    expect(new Color(200, 1, 0).brighter()).toEqual(new Color(255, 4, 0));
    expect(Color.BLACK.brighter()).toEqual(new Color(3, 3, 3));
  });
});
