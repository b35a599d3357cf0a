import type { Program, RunEvent, SourceContext } from "@funfair/engine";
import { Judge } from "@funfair/engine/judge";
import { Meter } from "@funfair/engine/metered-program";
import perunaPop from "../../exercise";

/** One balloon as a board sees it. `prize` is "P", "F" or an amount. */
export interface Balloon {
  number: number;
  prize: "P" | "F" | number;
  open: boolean;
}

/** The wording and layout of a correct game. */
export interface Style {
  board?: (balloons: Balloon[]) => string;
  totals?: (money: number, perunas: number, turn: number) => string;
  totalsFirst?: boolean;
  boardTwice?: boolean;
  message?: (balloon: Balloon, money: number, perunas: number) => string;
  prompt?: string;
  refusal?: string;
  intro?: string;
  /** Prompts with the answers that they accept; any other answer ends the program. */
  opening?: [string, RegExp][];
  between?: [string, RegExp];
  again?: string;
  quit?: number;
  /** Spoils what is printed, so that the game is correct no longer. */
  garble?: (text: string) => string;
  /** Deals from this seed whatever the dice, which is a fault too. */
  seed?: number;
  ending?: (money: number) => string;
}

export const symbol = ({ prize }: Balloon) => (typeof prize === "number" ? "$" : prize);
export const label = (balloon: Balloon) => (balloon.open ? symbol(balloon) : `${balloon.number}`);

/** The balloons in rows, each row drawn by `draw`. */
export function rows(width: number, draw: (row: Balloon[], at: number) => string) {
  return (balloons: Balloon[]) =>
    Array.from({ length: Math.ceil(20 / width) }, (_, at) =>
      draw(balloons.slice(at * width, (at + 1) * width), at),
    ).join("\n");
}

export const grid = (cell: (balloon: Balloon) => string, width = 5, gap = " ") =>
  rows(width, (row) => row.map(cell).join(gap));

const PLAIN = {
  board: grid((balloon) => `[${label(balloon).padStart(2)}]`),
  totals: (money: number, perunas: number) => `Money: $${money}  Perunas: ${perunas}`,
  message: ({ prize }: Balloon) => (typeof prize === "number" ? `You win $${prize}!` : "Bad luck."),
  prompt: "Pick a balloon: ",
  refusal: "You cannot pop that.\nPick a balloon: ",
  ending: (money: number) => `Game over: $${money}`,
};

function dealt(version: number, seed: number): Balloon[] {
  let state = seed;
  const draw = (bound: number) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const prizes: Balloon["prize"][] = [];
  for (let at = 0; at < 20; at++) {
    prizes.splice(draw(at + 1), 0, at < 10 ? "P" : version < 3 ? 100 : 50 + 50 * draw(20));
  }
  if (version === 3) prizes[draw(20)] = "F";
  return prizes.map((prize, at) => ({ number: at + 1, prize, open: version === 1 }));
}

/** A correct game. It yields all that it prints before each line that it reads. */
function* game(version: number, given: Style, seed: number): Generator<string, string, string> {
  const style = { ...PLAIN, ...given };
  const balloons = dealt(version, seed);
  let [money, perunas, turn] = [0, 0, 1];
  const display = () => {
    const parts = [style.board(balloons), style.totals(money, perunas, turn)];
    return `${(style.totalsFirst ? parts.reverse() : parts).join("\n")}\n`;
  };
  let text = `${style.intro ?? "Welcome!"}\n`;
  for (const [prompt, accepted] of style.opening ?? []) {
    if (!accepted.test(yield text + prompt)) return "Goodbye.";
    text = "";
  }
  for (; version === 1 || (version === 2 ? turn <= 20 : perunas < 4); turn++) {
    let number = Number(yield text + display() + style.prompt);
    while (balloons[number - 1]?.open !== (version === 1)) {
      if (number === style.quit) return "Goodbye.";
      number = Number(yield style.refusal);
    }
    const balloon = balloons[number - 1];
    balloon.open = true;
    if (balloon.prize === "P") perunas++;
    else money = balloon.prize === "F" ? 0 : money + balloon.prize;
    text = `${style.message(balloon, money, perunas)}\n${style.boardTwice ? display() : ""}`;
    if (!style.between) continue;
    if (!style.between[1].test(yield text + style.between[0])) return "Goodbye.";
    text = "";
  }
  text += `${style.ending(money)}\n`;
  if (!style.again) return text;
  return /^y/i.test(yield text + style.again) ? yield* game(version, given, seed + 1) : "Goodbye.";
}

function puppet(version: number, style: Style): Program {
  return {
    edited: async () => undefined,
    async run({ dice, lines = [], player } = {}) {
      const seeded = style.seed === undefined ? 0 : 1;
      const events: RunEvent[] = [{ kind: "draws", count: 1, seeded, bounds: [20] }];
      const running = game(version, style, style.seed ?? dice?.seed ?? 1);
      for (let typed = 0, step = running.next(); ; typed++) {
        const text = style.garble?.(step.value) ?? step.value;
        events.push({ kind: "output", text });
        const line = step.done
          ? undefined
          : (lines[typed] ?? player?.({ text, typed, events: [] }));
        if (line === undefined) {
          return { events, ending: { kind: step.done ? "finished" : "waiting" }, steps: 0 };
        }
        events.push({ kind: "input", text: line });
        step = running.next(line);
      }
    },
  };
}

/** What the behaviour checks hold against a correct game in this style: nothing, we hope. */
export async function complaints(version: number, style: Style): Promise<string[]> {
  const given = { source: { files: [] }, language: "puppet", options: {} } as SourceContext;
  const judge = new Judge(given, puppet(version, style), new Meter(), 1);
  const found: string[] = [];
  for (const check of perunaPop.parts[version - 1].checks.filter((each) => "play" in each)) {
    const { status, message } = await judge.judge(check);
    if (status !== "pass") found.push(`${check.id} ${status}: ${message}`);
  }
  return found;
}
