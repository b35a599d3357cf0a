import {
  type ConstantFact,
  type Context,
  fail,
  type Program,
  pass,
  review,
  textsOf,
  upTo,
  type Verdict,
} from "@funfair/engine";
import type { Game, Sitting } from "../game";
import type { Habits } from "../learning/habits";
import { play } from "../player";
import { MAX } from "../range";
import { staleMaximumIn } from "../reading/stale-maximum";

const OTHER_MAXIMUMS = [50, 250, 31];

/** A program that gets this near its own maximum shows how it follows another. */
const NEARLY = 3;

/** Falling short of the top is charged to other checks. Rounding may lose 1 at each halving. */
const SLACK = 9;

/** Beyond this many, a program's constants are not all tried. */
const MOST_CANDIDATES = 4;

/** How far a constant is from the maximum that it stands for: 1 for a bound of `MAX + 1`. */
function offsetOf({ value = MAX }: ConstantFact): number {
  return Math.abs(value - MAX) <= 1 ? value - MAX : 0;
}

/** The constants that might hold the maximum, the likeliest first. */
function candidates({ source }: Context): ConstantFact[] {
  const rank = ({ value, name, uses }: ConstantFact): number =>
    (value !== undefined && Math.abs(value - MAX) <= 1 ? 4 : 0) +
    (/max|high|upper|top|limit|range|bound/i.test(name) && !/guesses|tries|attempts/i.test(name)
      ? 2
      : 0) +
    Math.min(uses, 9) / 10;
  return source.files
    .flatMap(({ constants, text }) =>
      constants.filter(
        ({ plain, range }) => plain && !/["'`]/.test(text.slice(range.start, range.end)),
      ),
    )
    .filter((constant) => rank(constant) >= 2 || (constant.value ?? 0) > 1)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MOST_CANDIDATES);
}

/** Climbs to the maximum in a first game, and then in a second.  */
async function climbs(program: Program, habits: Habits, max: number): Promise<Sitting[]> {
  const dice = habits.prober.steadyDice(1);
  const sittings = [await play(habits, { secrets: [max], dice, program, max })];
  if (habits.yes)
    sittings.push(await play(habits, { secrets: [undefined, max], dice, program, max }));
  return sittings;
}

/** The highest number that a game guessed or announced. */
function topOf(game: Game | undefined): number {
  const found = game?.outcome === "found" ? (game.secret ?? 0) : 0;
  return Math.max(found, ...(game?.guesses.map(({ value }) => value) ?? []));
}

function gameFollows(changed: Sitting, usual: Sitting, max: number): Verdict | undefined {
  const { games, transcript } = changed;
  const [top, usualTop] = [topOf(games.at(-1)), topOf(usual.games.at(-1))];
  if (games.length !== usual.games.length || Math.abs(top - max) <= SLACK) return undefined;
  // Of a program that goes astray with its own maximum too, ask only that a larger one changes it.
  const astray = Math.abs(usualTop - MAX) > NEARLY;
  if (astray && (games.length > 1 || max < MAX || top !== usualTop)) return undefined;
  const over = games.at(-1)?.guesses.find(({ value }) => value > max);
  const which = games.length > 1 ? "the second game" : "the program";
  return over
    ? fail(`${which} guessed ${over.value}.`, { transcript: upTo(transcript, over.typed) })
    : fail(`${which} never guessed above ${top}, though the user's number was ${max}.`, {
        transcript,
      });
}

function textsFollow({ games, transcript }: Sitting): Verdict | undefined {
  const texts = textsOf(transcript);
  // Once hints have narrowed the range, 100 may be one of its true ends.
  const hinted = games
    .flatMap(({ guesses }) => guesses)
    .find(({ value }) => Math.abs(value - MAX) <= 1);
  const typed = texts
    .slice(0, hinted ? Math.max(1, hinted.typed) : undefined)
    .findIndex(staleMaximumIn);
  if (typed < 0) return undefined;
  return fail(`the program still spoke of ${MAX} as the maximum.`, {
    transcript: upTo(transcript, typed),
  });
}

async function tryConstant(
  habits: Habits,
  constant: ConstantFact,
  usual: readonly Sitting[],
): Promise<Verdict> {
  const { file, range, name } = constant;
  for (const max of OTHER_MAXIMUMS) {
    const text = String(max + offsetOf(constant));
    const program = await habits.prober.program.edited([{ file, ...range, text }]);
    // A type such as byte cannot hold every maximum.
    if (!program && max > MAX) continue;
    if (!program) return review(`With ${name} changed to ${text}, the program did not build.`);
    for (const [index, sitting] of (await climbs(program, habits, max)).entries()) {
      const wrong = textsFollow(sitting) ?? gameFollows(sitting, usual[index] ?? sitting, max);
      if (wrong) {
        const message = `With ${name} changed to ${text}, ${wrong.message}`;
        return { ...wrong, message, place: constant };
      }
    }
  }
  return pass();
}

/** Changing some one constant changes the maximum of every game, and what the program says of it. */
export async function followsConstant(context: Context, habits: Habits): Promise<Verdict> {
  const usual = await climbs(habits.prober.program, habits, MAX);
  let first: Verdict | undefined;
  for (const constant of candidates(context)) {
    const verdict =
      constant.uses === 0
        ? fail(`The constant ${constant.name} is never used.`, { place: constant })
        : await tryConstant(habits, constant, usual);
    if (verdict.status === "pass") return verdict;
    first ??= verdict;
  }
  return (
    first ??
    fail("No named constant holds the maximum.", {
      hint: "The handout shows how a constant is declared in your language.",
    })
  );
}
