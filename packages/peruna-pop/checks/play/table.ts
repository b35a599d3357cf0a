import { broke, type Context, fail, review, type Verdict } from "@funfair/engine";
import { BALLOONS, DEALS, nth, shared, type Version } from "../facts";
import { type Game, type Habits, type Pop, readGame, type Score } from "../read/game";
import { type Lesson, learnHabits } from "../read/habits";
import { sit } from "./player";

/** A program that the grader has learnt to play and to read. */
export interface Table {
  habits: Habits;
  /** The games that it learnt from. */
  games: Game[];
  /** The first of them that got as far as a pop, if any did. */
  example: Game;
  /** The balloons that can be popped. The player keeps to these, so that the rest is still judged. */
  reachable: number[];
  /** For each end of the board that cannot be popped, a game that tried. */
  obstacles: Game[];
  /** Plays the reachable ones of these balloons, with the dice of the given deal. */
  play(deal: number, balloons: readonly number[]): Promise<Game>;
}

/** Version 3's games are short, and should show the frog a few times. */
const LESSONS: Readonly<Record<Version, number>> = { 1: 3, 2: 5, 3: 12 };

/**
 * The middle balloons, since faults gather at the two ends. Each order starts within a row, and no
 * two are alike, so that a program that always deals the same can still be learnt.
 */
function scattered(lesson: number): number[] {
  const stride = nth([5, 7, 11, 13], lesson % 4);
  const first = nth([7, 14, 8], lesson % 3);
  return BALLOONS.slice(2).map((_, turn) => 2 + ((first - 2 + turn * stride) % 18));
}

/** Whether a pop did nothing that can be seen. */
export function isDud({ cell, view, before, last }: Pop): boolean {
  if (cell && cell.kind !== "whole" && view.board) return false;
  if (last && broke(view.transcript())) return true;
  const isSame = (total: keyof Score): boolean => view[total].every((it) => it === before[total]);
  return isSame("money") && isSame("perunas");
}

/** Whether every pop of a game got the very same answer, which on a see-through board is the only sign. */
function isDeaf({ pops }: Game): boolean {
  const answers = pops.map(({ view }) => view.text.replace(/\b\d\d?\b/g, "#"));
  const isStill = pops.every(({ view }) =>
    [...view.money, ...view.perunas].every((total) => total === 0),
  );
  return pops.length > 10 && isStill && new Set(answers).size === 1;
}

/** Whether the first pop of every one of these games did nothing. */
export function popsNothing(games: readonly Game[]): boolean {
  return games.every((game) => game.pops.slice(0, 1).every(isDud) || isDeaf(game));
}

/** Learns how a program is played and read. */
export const tableFor = shared(async (context: Context, version: Version): Promise<Table> => {
  const lessons: Lesson[] = [];
  for (let index = 0; index < LESSONS[version]; index++) {
    const numbers = scattered(index);
    lessons.push({ numbers, sitting: await sit(context, context.seed("lesson", index), numbers) });
  }
  const habits = learnHabits(lessons, version);
  const { shift } = habits;
  const games = lessons.map(({ sitting, numbers }) =>
    readGame(
      sitting,
      numbers.map((number) => number + shift),
      habits,
    ),
  );
  const played = new Map<string, Game>();
  const play = async (deal: number, balloons: readonly number[]): Promise<Game> => {
    const numbers = balloons.map((balloon) => balloon - shift);
    const key = `${deal}: ${numbers}`;
    const game =
      played.get(key) ??
      readGame(await sit(context, context.seed("deal", deal), numbers), balloons, habits);
    // Only the first deals are played by more than one check.
    if (deal < DEALS) played.set(key, game);
    return game;
  };

  let reachable = BALLOONS.filter((balloon) => BALLOONS.includes(balloon - shift));
  const obstacles: Game[] = [];
  for (const end of popsNothing(games) ? [] : [nth(reachable, 0), nth(reachable, -1)]) {
    // One game could hide the frog there; eight could not, in a program that deals at random.
    const tries: Game[] = [];
    while (tries.length < 8 && popsNothing(tries)) tries.push(await play(tries.length, [end]));
    if (!popsNothing(tries)) continue;
    obstacles.push(nth(tries, 0));
    reachable = reachable.filter((balloon) => balloon !== end);
  }
  const within = (balloons: readonly number[]): number[] =>
    balloons.filter((balloon) => reachable.includes(balloon));
  const example = games.find(({ pops }) => pops.length > 0) ?? nth(games, 0);
  return {
    habits,
    games,
    example,
    reachable,
    obstacles,
    play: (deal, all) => play(deal, within(all)),
  };
});

/** The verdict for every check, when the program gives no game to judge. */
function noGame({ example, habits }: Table): Verdict | undefined {
  const { opening, pops, transcript } = example;
  if (pops.length === 0) {
    const evidence = {
      transcript,
      cause: "no game",
      hint: "Does main show the balloons, and then ask for one?",
    };
    return broke(transcript) ?? fail("The program ended without asking for a balloon.", evidence);
  }
  if (habits.layout || habits.totals.money || habits.totals.perunas) return undefined;
  return review(
    "The grader found neither twenty balloons nor totals that follow the pops, so it cannot follow this game.",
    { transcript: (pops[1]?.view ?? opening).transcript() },
  );
}

/** Makes the body of a check, which is reached only if there is a game to judge. */
export function atTable(
  version: Version,
  judge: (table: Table, context: Context) => Promise<Verdict>,
): (context: Context) => Promise<Verdict> {
  return async (context) => {
    const table = await tableFor(context, version);
    return noGame(table) ?? judge(table, context);
  };
}
