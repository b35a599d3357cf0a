import { nth, range, type Screen, turnBased } from "@funfair/checks";
import { broke, type Context, fail, review, type Verdict } from "@funfair/engine";
import { BALLOONS, DEALS, perVersion, type Version } from "../facts";
import { gamesIn, type Lesson, learnFormat, turnsIn } from "../read/format";
import { type Format, type Game, isSame, type Pop, readGame } from "../read/game";

/** A program that the grader has learned to play and to read. */
export interface Learned extends Format {
  /** The games that it learned from. */
  games: Game[];
  /** The first of them that got as far as a pop, if any did. */
  example: Game;
  /** The balloons that can be popped. The player keeps to these, so that the rest is still judged. */
  reachable: number[];
  /** For each end of the board that cannot be popped, a game that tried. */
  obstacles: Game[];
  /** Types these numbers, whatever they are, with the dice of the given deal. */
  type(deal: number, numbers: readonly number[]): Promise<Screen[]>;
  /** Plays the reachable ones of these balloons. */
  play(deal: number, balloons: readonly number[]): Promise<Game>;
}

/** The body of a check. */
export type Judge = (program: Learned, context: Context) => Promise<Verdict>;

const playTurns = turnBased({
  firstMoves: ["7", "3"],
  // Eleven balloons are never all alike.
  probes: range(10, 20).map(String),
  wording: /bal+o+n|\bpop|number|\bpick|choose|select/,
});

/** Version 3's games are short, and should show the frog a few times. */
const LESSONS: Readonly<Record<Version, number>> = { 1: 3, 2: 5, 3: 12 };

/** About once in a hundred times they do not, and are played again with other dice. */
const MOST_LESSONS = 60;

/** Whether sound games have won money and never lost it, so that a record could pass for the total. */
function awaitsFrog(games: Game[]): boolean {
  const rich = turnsIn(games).filter(({ before }) => before.money > 0);
  const isSound = !games.some((game) => broke(game.transcript()));
  return isSound && rich.length > 0 && rich.every(({ after }) => after.money > 0);
}

/**
 * The middle balloons, since faults gather at the two ends. Each order starts within a row, and no
 * two are alike, so that a program that always deals the same can still be learned.
 */
function scattered(lesson: number): number[] {
  const [stride, first] = [nth([5, 7, 11, 13], lesson % 4), nth([5, 12, 6], lesson % 3)];
  return range(0, 17).map((turn) => 2 + ((first + turn * stride) % 18));
}

/** Whether a pop did nothing that can be seen. */
export function isDud({ cell, view, before, last }: Pop): boolean {
  if (cell && cell.kind !== "whole" && view.board) return false;
  const shown = { money: view.money ?? before.money, perunas: view.perunas ?? before.perunas };
  return isSame(before, shown) || (last && broke(view.transcript()) !== undefined);
}

/** Whether the first pop of each game did nothing. A see-through board shows that only by sameness. */
export function popsNothing(games: readonly Game[]): boolean {
  return games.every(({ pops }) => {
    const answers = new Set(pops.map(({ view }) => view.text.replace(/\b\d\d?\b/g, "#")));
    const isStill = pops.every(({ view }) => !view.money && !view.perunas);
    return pops.slice(0, 1).every(isDud) || (pops.length > 10 && isStill && answers.size === 1);
  });
}

/** Learns how a program is played and read. */
export const learn = perVersion((version) => async (context: Context): Promise<Learned> => {
  const type = (deal: number, numbers: readonly number[], label = "deal"): Promise<Screen[]> =>
    playTurns(context, numbers.map(String), { seed: context.seed(label, deal) });
  const lessons: Lesson[] = [];
  let format: Format;
  do {
    for (const numbers of range(0, LESSONS[version] - 1).map(scattered)) {
      lessons.push({ numbers, screens: await type(lessons.length, numbers, "lesson") });
    }
    format = learnFormat(lessons, version);
  } while (version === 3 && lessons.length < MOST_LESSONS && awaitsFrog(gamesIn(lessons, format)));
  const games = gamesIn(lessons, format);
  let reachable = BALLOONS.filter((balloon) => BALLOONS.includes(balloon - format.shift));

  const played = new Map<string, Game>();
  async function play(deal: number, wanted: readonly number[]): Promise<Game> {
    const numbers = wanted.filter((it) => reachable.includes(it)).map((it) => it - format.shift);
    const key = `${deal}: ${numbers}`;
    const game = played.get(key) ?? readGame(await type(deal, numbers), numbers, format);
    // Only the first deals are played by more than one check.
    if (deal < DEALS) played.set(key, game);
    return game;
  }

  const obstacles: Game[] = [];
  for (const end of popsNothing(games) ? [] : [nth(reachable, 0), nth(reachable, -1)]) {
    // One game could hide the frog there; eight could not, in a program that deals at random.
    const tries: Game[] = [];
    while (tries.length < 8 && popsNothing(tries)) tries.push(await play(tries.length, [end]));
    if (!popsNothing(tries)) continue;
    obstacles.push(nth(tries, 0));
    reachable = reachable.filter((balloon) => balloon !== end);
  }
  const example = games.find(({ pops }) => pops.length > 0) ?? nth(games, 0);
  return { ...format, games, example, reachable, obstacles, type, play };
});

/** Makes a check, whose body is reached only if the program gives a game to judge. */
export function judgeLearned(version: Version, judge: Judge) {
  return async (context: Context): Promise<Verdict> => {
    const program = await context.once(learn[version]);
    const { example, layout, totals } = program;
    const transcript = (example.pops[1]?.view ?? example).transcript();
    if (example.pops.length === 0) {
      const hint = "Does main show the balloons, and then ask for one?";
      const message = "The program ended without asking for a balloon.";
      return broke(transcript) ?? fail(message, { transcript, hint, cause: "no game" });
    }
    if (layout || totals.money || totals.perunas) return judge(program, context);
    const message = "The grader found neither twenty balloons nor totals that follow the pops.";
    return review(message, { transcript });
  };
}
