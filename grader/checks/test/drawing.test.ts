import { describe, expect, test } from "vitest";
import { mayBeMixedUp, range, readDrawing, visibleIn } from "../src";

const [WHITE, RED, BLUE, BLACK] = ["#ffffff", "#ff0000", "#0000ff", "#000000"];
const draw = (op, args, color) => ({ kind: "drawing", calls: [{ op, args, color }] });
const OPEN = draw("open", [400, 300], WHITE);
const SLEEP = { kind: "sleep", milliseconds: 20 };

describe.each([
  ["oval", "fillOval", "drawOval"],
  ["rectangle", "fillRect", "drawRect"],
])("a drawing of %ss", (shape, fill, outline) => {
  const erasers = {
    "clearing the panel": () => [draw("clear", [], WHITE)],
    "painting the panel": () => [draw("fillRect", [0, 0, 400, 300], BLACK)],
    "clearing each shape": (boxes) => boxes.map((box) => draw("clearRect", box, WHITE)),
    "drawing over each shape": (boxes) => boxes.map((box) => draw(fill, box, WHITE)),
  };

  /** A red shape goes right and a blue one slants down. They take turns at being drawn first. */
  function animation(erase) {
    const frames = range(0, 9).flatMap((frame) => {
      const red = [10 * frame, 20, 30, 30];
      const blue = [200 + 3 * frame, 100 + 5 * frame, 20, 20];
      const both = [draw(fill, red, RED), draw(fill, blue, BLUE)];
      return [...(frame % 2 ? both.reverse() : both), SLEEP, ...erase([red, blue])];
    });
    return readDrawing([OPEN, ...frames], { shape });
  }

  test.each(Object.entries(erasers))("is followed when it is erased by %s", (_, erase) => {
    const drawing = animation(erase);
    const paths = drawing.tracks.map((track) => [...track.values()].map(({ x }) => x));
    expect(paths).toEqual([range(1, 8).map((n) => 200 + 3 * n), range(1, 8).map((n) => 10 * n)]);
    expect(visibleIn(drawing, 4).map(({ x }) => x)).toEqual([40, 212]);
    expect(visibleIn(drawing)).toEqual([]);
  });

  test("keeps its trails when nothing erases it", () => {
    const drawing = animation(() => []);
    expect(drawing.frames.map(({ length }) => length)).toEqual(new Array(8).fill(2));
    expect(visibleIn(drawing, 4)).toHaveLength(10);
  });

  test("has no frames when it is still, and takes an outline as part of its shape", () => {
    const box = [10, 10, 50, 50];
    const events = [
      OPEN,
      draw(outline, box, BLACK),
      draw(fill, box, RED),
      draw(outline, [100, 10, 50, 50], BLUE),
      draw("fillArc", [200, 10, 50, 50, 0, 90], BLUE),
    ];
    const drawing = readDrawing(events, { shape });
    expect(drawing).toMatchObject({ frames: [], tracks: [], otherShapes: 1 });
    expect(visibleIn(drawing)).toMatchObject([
      { color: RED, rim: BLACK, filled: true },
      { color: BLUE, rim: "", filled: false },
    ]);
  });
});

test.each([
  [20, true],
  [200, false],
])("a shape that keeps changing size at y = %i may be taken for one at 20: %s", (y, doubted) => {
  const frames = range(0, 19).flatMap((frame) => [
    draw("fillOval", [10 * frame, 20, 30 + (frame % 3), 30], RED),
    draw("fillOval", [200 - 10 * frame, y, 30 + (frame % 2), 30], BLUE),
    SLEEP,
    draw("clear", [], WHITE),
  ]);
  expect(mayBeMixedUp(readDrawing([OPEN, ...frames], { shape: "oval" }).tracks)).toBe(doubted);
});

test("a run that opens no panel has drawn nothing", () => {
  expect(readDrawing([], { shape: "oval" })).toMatchObject({ marks: [], frames: [], calls: 0 });
});
