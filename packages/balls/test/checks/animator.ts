import balls from "../../exercise";

/** The choices that a correct program is free to make. The first of each is the plainest. */
export const CHOICES = {
  erase: ["clear", "rectangle", "halves", "each-rect", "each-oval", "each-large-oval"],
  loop: ["draw-sleep-erase", "sleep-erase-draw", "ball-by-ball", "five-by-five"],
  order: ["fives", "alternate", "shuffled", "by-position"],
  start: ["anywhere", "edge", "one-spot", "grid"],
  turn: ["overshoot", "clamp", "corner", "before"],
  color: ["random", "palette", "at-bounce", "each-frame"],
  speed: ["random", "one-to-five", "fractions", "at-bounce", "fast"],
  size: ["random", "fixed", "each-frame"],
  trim: ["none", "outline", "border", "scenery"],
};

/** Balls are told apart by their order, their looks and the ends of frames. Some must hold still. */
export function isReadable({ order, loop, erase, size, color }) {
  const fixedOrder = ["fives", "alternate"].includes(order);
  if (size === "each-frame")
    return fixedOrder && color !== "each-frame" && !erase.startsWith("each");
  return fixedOrder || loop !== "ball-by-ball" || !erase.startsWith("each");
}

const GREY = "#c0c0c0";
const PALETTE = [GREY, "#ff0000", "#00ff00", "#0000ff", "#000000"];
const STOP = Symbol("stop");

function generator(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % bound;
  };
}

function makeBall(style, index, roll) {
  const [sideways, n] =
    style.order === "alternate" ? [index % 2, index >> 1] : [index > 4, index % 5];
  const anyColor = () => `#${(0x1000000 + roll(0x1000000)).toString(16).slice(1)}`;
  const end = sideways ? 800 : 600;
  const size = style.size === "fixed" ? 10 + 15 * n : 10 + roll(70);
  const starts = { anywhere: [roll(500), roll(500)], edge: [0, roll(500)], grid: [100, 30 * n] };
  const [at, lane] = starts[style.start] ?? [300, 300];
  const speeds = { "one-to-five": n + 1, fractions: 2 + 0.3 * n, fast: 40 + roll(60) };
  const color = style.color === "palette" ? PALETTE[roll(5)] : anyColor();
  const ball = { at, size, color, speed: speeds[style.speed] ?? 1 + roll(30) };
  ball.box = (grow = 0) => {
    const corner = [Math.trunc(ball.at) - grow, lane - grow];
    return [...(sideways ? corner : corner.reverse()), ball.size + 2 * grow, ball.size + 2 * grow];
  };
  ball.move = () => {
    if (style.size === "each-frame") ball.size = 40 + roll(20);
    if (style.color === "each-frame") ball.color = anyColor();
    const limit = style.turn === "corner" ? end : end - ball.size;
    const next = ball.at + ball.speed;
    if (style.turn !== "before") ball.at = next;
    if (ball.speed > 0 ? next > limit : next < 0) {
      ball.speed =
        style.speed === "at-bounce" ? -Math.sign(ball.speed) * (1 + roll(30)) : -ball.speed;
      if (style.color === "at-bounce") ball.color = anyColor();
      if (style.turn === "clamp") ball.at = Math.max(0, Math.min(limit, next));
    }
    if (style.turn === "before") ball.at += ball.speed;
  };
  return ball;
}

function animate(style, roll, draw, sleep) {
  const all = Array.from({ length: 10 }, (_, index) => makeBall(style, index, roll));
  const show = (ball) => {
    if (style.trim === "border") draw("fillOval", ball.box(1), "#111111");
    draw("fillOval", ball.box(), ball.color);
    if (style.trim === "outline") draw("drawOval", ball.box(), "#111111");
  };
  const rub = (ball) => {
    if (style.erase === "each-rect") draw("clearRect", ball.box(1), GREY);
    if (style.erase === "each-oval")
      draw("fillOval", ball.box(style.trim === "border" ? 1 : 0), GREY);
    if (style.erase === "each-large-oval") draw("fillOval", ball.box(9), GREY);
    ball.move();
  };
  const wipe = () => {
    if (style.erase === "clear") draw("clear", [], GREY);
    if (style.erase === "rectangle") draw("fillRect", [0, 0, 800, 600], "#ffffff");
    for (const x of style.erase === "halves" ? [0, 400] : [])
      draw("clearRect", [x, 0, 400, 600], GREY);
    if (style.trim === "scenery") draw("fillOval", [700, 20, 60, 60], "#ffff00");
  };
  const steps = {
    "draw-sleep-erase": () => [all.forEach(show), sleep(), all.forEach(rub), wipe()],
    "sleep-erase-draw": () => [sleep(), all.forEach(rub), wipe(), all.forEach(show)],
    "ball-by-ball": () => [all.map((ball) => [rub(ball), show(ball), sleep()]), wipe()],
    "five-by-five": () => [
      [0, 5].map((i) => [all.slice(i, i + 5).forEach(show), sleep()]),
      all.forEach(rub),
      wipe(),
    ],
  };
  draw("open", [800, 600], "#ffffff");
  draw("background", [], GREY);
  for (;;) {
    if (style.order === "shuffled") all.push(...all.splice(roll(10), 1 + roll(4)));
    if (style.order === "by-position") all.sort((a, b) => a.at - b.at);
    steps[style.loop]();
  }
}

function run(style, { dice, stopAfter }) {
  const events = [{ kind: "draws", count: 1, seeded: 0, bounds: [] }];
  let calls = 0;
  const draw = (op, args, color) => {
    events.push({ kind: "drawing", calls: [{ op, args, color }] });
    if (++calls >= stopAfter.drawCalls) throw STOP;
  };
  try {
    animate(style, generator(dice.seed), draw, () =>
      events.push({ kind: "sleep", milliseconds: 20 }),
    );
  } catch (thrown) {
    if (thrown !== STOP) throw thrown;
  }
  return { events, ending: { kind: "stopped" }, steps: 0 };
}

/** What the checks hold against a correct program in this style, played without a runner. */
export async function complaints(style, seed) {
  const done = new Map();
  const context = {
    program: { run: async (options) => run(style, options) },
    seed: (label, index) => generator(seed + 1000 * label.length + index)(2 ** 32),
    once: (work) => done.get(work) ?? done.set(work, work(context)).get(work),
  };
  const found = [];
  for (const check of balls.checks) {
    const { status, message } = await check.play(context);
    if (status !== "pass") found.push(`${check.id} ${status}: ${message}`);
  }
  return found;
}
