import { followsConstant, forgetsOldLimit, worstOf } from "@funfair/checks";
import type { Context, Program, Source, Verdict } from "@funfair/engine";
import { fail, pass, upTo, withValue } from "@funfair/engine";
import { isFlawless, MAX, type Session } from "../game";
import type { Learned } from "../learning/learn";
import { play } from "../player";

/** A program that gets this near its own maximum shows how it follows another. */
const NEARLY = 3;

/** Falling short of the top is charged to other checks. Rounding may lose 1 at each halving. */
const SLACK = 9;

/** Climbs to the maximum in a first game, and then in a second. */
async function climbs(learned: Learned, program: Program, max: number): Promise<Session[]> {
  const first = await play(learned, { secrets: [max], replies: ["n"], program, max });
  if (learned.yes === undefined) return [first];
  return [first, await play(learned, { secrets: [undefined, max], program, max })];
}

/** The highest number that the last game guessed or announced. */
function topOf({ games }: Session): number {
  const { outcome, secret = 0, guesses = [] } = games.at(-1) ?? {};
  return Math.max(outcome === "completed" ? secret : 0, ...guesses.map(({ value }) => value));
}

function gameFollows(changed: Session, usual: Session, max: number): Verdict {
  const { games, transcript } = changed;
  const [top, usualTop] = [topOf(changed), topOf(usual)];
  if (games.length !== usual.games.length || Math.abs(top - max) <= SLACK) return pass();
  // Of a program that goes astray with its own maximum too, ask only that a larger one changes it.
  const astray = Math.abs(usualTop - MAX) > NEARLY;
  if (astray && (games.length > 1 || max < MAX || top !== usualTop)) return pass();
  const over = games.at(-1)?.guesses.find(({ value }) => value > max);
  const which = games.length > 1 ? "the second game" : "the program";
  if (over)
    return fail(`${which} guessed ${over.value}.`, { transcript: upTo(transcript, over.typed) });
  return fail(`${which} never guessed above ${top}, though the user's number was ${max}.`, {
    transcript,
  });
}

function textsFollow({ games, transcript }: Session): Verdict {
  // Once hints have narrowed the range, 100 may be one of its true ends.
  const guesses = games.flatMap((game) => game.guesses);
  const near = guesses.find(({ value }) => Math.abs(value - MAX) <= 1);
  const early = near ? upTo(transcript, Math.max(0, near.typed - 1)) : transcript;
  return forgetsOldLimit(early, MAX, "([Oo]ne|a)[ -][Hh]undred");
}

/** Changing some one constant changes the maximum of every game, and what the program says of it. */
export async function followsMaximum(context: Context, learned: Learned): Promise<Verdict> {
  const { program } = learned.prober;
  const usual = await climbs(learned, program, MAX);
  async function judge(copy: Program, max: number): Promise<Verdict> {
    const sessions = await climbs(learned, copy, max);
    const games = sessions.map((each, index) => gameFollows(each, usual[index] ?? each, max));
    return worstOf([...games, ...sessions.map(textsFollow)]) ?? pass();
  }
  // One maximum is far below 50, so that a first guess which is written out shows too.
  const check = followsConstant({ name: "maximum", value: MAX, others: [50, 250, 31], judge });
  return check.play({ ...context, program });
}

/** Adds to a failed game's verdict the constant, if there is one, that was left at another maximum. */
export async function withCause(lost: Verdict, source: Source, learned: Learned): Promise<Verdict> {
  const reachesTop = async (program?: Program): Promise<boolean> =>
    isFlawless((await play(learned, { secrets: [MAX], program })).games[0]);
  const constants = source.files
    .flatMap((file) => file.constants)
    .filter((c) => (c.value ?? 0) > 1);
  if (constants.some(({ value }) => value === MAX) || (await reachesTop())) return lost;
  for (const place of constants.slice(0, 4)) {
    if (!(await reachesTop(await learned.prober.program.edited([withValue(place, MAX)])))) continue;
    const message = `${lost.message} ${place.name} is ${place.value}, and the maximum is ${MAX}.`;
    return { ...lost, message, place, hint: `Set ${place.name} back to ${MAX}.` };
  }
  return lost;
}
