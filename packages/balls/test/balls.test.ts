import { setHost } from "@funfair/basics/host";
import fc from "fast-check";
import { expect, test } from "vitest";
import { main } from "../src/balls";
import { main as starter } from "../starter/balls";

const FRAMES = 600;
const enough = new Error("enough frames");

/** The balls of each frame, when every draw is the next of these fractions of its bound. */
function film(program, fractions) {
  const frames = [];
  let frame = [];
  let draws = 0;
  setHost({
    random: (bound) => Math.floor(fractions[draws++ % fractions.length] * bound),
    draw: ({ op, args: [x, y, size], color }) => {
      if (op === "clear") frame = [];
      if (op === "fillOval") frame.push({ x, y, size, color });
    },
    sleep: () => {
      if (frames.push([...frame]) === FRAMES) throw enough;
    },
  });
  expect(program).toThrow(enough);
  return frames;
}

function forAnyDice(rule) {
  const fraction = fc.nat(999).map((n) => n / 1000);
  const dice = fc.array(fraction, { minLength: 1, maxLength: 50 });
  fc.assert(fc.property(dice, rule), { seed: 1, numRuns: 20, examples: [[[0]], [[0.999]]] });
}

const distinct = (values) => new Set(values).size;

test.each([
  { along: "y", across: "x", from: 0, edge: 600 },
  { along: "x", across: "y", from: 5, edge: 800 },
])("five different balls sweep along $along, inside the panel", ({ along, across, from, edge }) => {
  forAnyDice((fractions) => {
    const frames = film(main, fractions);
    expect(new Set(frames.map((frame) => frame.length))).toEqual(new Set([10]));
    const five = frames[0].slice(from, from + 5).map((ball, i) => {
      const path = frames.map((frame) => frame[from + i]);
      const places = path.map((seen) => seen[along]);
      const speed = Math.abs(places[1] - places[0]);
      expect(distinct(path.map((seen) => seen[across]))).toBe(1);
      for (const gap of [Math.min(...places), edge - ball.size - Math.max(...places)]) {
        expect(gap).toBeGreaterThanOrEqual(0);
        expect(gap).toBeLessThan(speed);
      }
      return { ...ball, speed };
    });
    for (const trait of ["size", "color", "speed"]) {
      expect(distinct(five.map((ball) => ball[trait]))).toBe(5);
    }
    expect(five.map((ball) => ball.color)).not.toContain("#c0c0c0");
  });
});

test("the starter's five green balls never stick at an edge", () => {
  forAnyDice((fractions) => {
    const frames = film(starter, fractions);
    expect(frames[0]).toMatchObject(Array(5).fill({ y: 0, size: 50, color: "#00ff00" }));
    for (let i = 0; i < 5; i++) {
      const late = frames.slice(-20).map((frame) => frame[i].y);
      expect(distinct(late)).toBeGreaterThan(5);
    }
  });
});
