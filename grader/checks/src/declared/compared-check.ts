/** Judges a check that compares with the reference, whether its cases are live or from a pool. */
import { broke, type Context, discard, type Trial, type Verdict } from "@funfair/engine";
import fc from "fast-check";
import { typeLines } from "../conversation/typing";
import { best, count } from "../lists";
import { type Pair, type Rule, ruleFor } from "./expect";
import { caseReader, type Given, shapeOfCases, smallestFirst } from "./given";
import { optionsFor } from "./outcome";
import type { CaseSource, RecordedCase, RecordedCheck } from "./recording";
import { type CheckSpec, USUAL_CASES } from "./spec";
import { type Draw, drawsOf } from "./values";
import { AS_GIVEN, isInStep, otherWays, type Way } from "./ways";

type Case = RecordedCase & { given: Given };

/** The program's runs on the chosen cases, typed in one way. */
interface Attempt {
  pairs: Map<Case, Pair>;
  verdicts: Map<Case, Verdict>;
  rule: Rule;
  play(each: Case): Promise<Pair>;
  /** The shares of the cases that pass, and that stay in step with their lines. */
  passing: number;
  inStep: number;
}

/** Past this many steps, a slow program's further cases are left to the engine's own budget. */
const MOST_STEPS = 2e9;

/** The ends and boundaries, and then as many more as the check asks for, from a place that the seed picks. */
function chosenFrom(all: readonly Case[], always: number, count: number, seed: number): Case[] {
  const rest = all.slice(always);
  const start = seed % Math.max(1, rest.length);
  const more = [...rest.slice(start), ...rest.slice(0, start)].slice(
    0,
    Math.max(0, count - always),
  );
  return [...all.slice(0, always), ...more];
}

/** The ties that a program failed by bad luck, with their other sides. `ties.ts` says why. */
function unluckyPairs({ pairs, verdicts }: Attempt): [Case, Pair][] {
  const passes = (each: Case): boolean => verdicts.get(each)?.status === "pass";
  return [...pairs].flatMap(([each, pair]): [Case, Pair][] => {
    const { tie } = each;
    if (!tie || passes(each)) return [];
    const all = [...pairs.keys()].filter((other) => other.tie?.boundary === tie.boundary);
    const exact = all.filter((other) => other.tie?.isExact);
    const isMet = 2 * count(all, passes) >= all.length || (exact.length > 0 && exact.every(passes));
    return isMet ? [[each, { ...pair, expected: tie.otherwise }]] : [];
  });
}

async function attempt(
  context: Context,
  check: CheckSpec,
  recorded: RecordedCheck,
  cases: readonly Case[],
  way: Way,
): Promise<Attempt> {
  async function play({ given, outcome }: Case): Promise<Pair> {
    const options = optionsFor(check, { ...given, calls: outcome.calls });
    const typed = await typeLines(context.program, way.prompts, way.linesOf(given), options);
    const spare = given.lines.length - (outcome.texts.length - 1);
    return { ...typed, expected: outcome, spare };
  }
  const pairs = new Map<Case, Pair>();
  let steps = 0;
  for (const each of cases) {
    const pair = await play(each);
    pairs.set(each, pair);
    steps += pair.transcript.steps;
    if (pair.transcript.ending.kind === "limit" || steps > MOST_STEPS) break;
  }
  function judged(all: Map<Case, Pair>): Attempt {
    const played = [...all.values()];
    const rule = ruleFor(check, recorded, played, context);
    const verdicts = new Map([...all].map(([each, pair]) => [each, rule(pair)]));
    const passing = [...verdicts.values()].filter(({ status }) => status === "pass").length;
    const inStep = played.filter(isInStep).length / all.size;
    return { pairs: all, verdicts, rule, play, passing: passing / all.size, inStep };
  }
  const strict = judged(pairs);
  const unlucky = unluckyPairs(strict);
  const kind = unlucky.length > 0 ? judged(new Map([...pairs, ...unlucky])) : strict;
  return kind.passing > strict.passing ? kind : strict;
}

/** The lines are typed as given, unless the program does clearly better in another way. */
async function bestAttempt(
  context: Context,
  check: CheckSpec,
  recorded: RecordedCheck,
  cases: readonly Case[],
): Promise<Attempt> {
  const plain = await attempt(context, check, recorded, cases, AS_GIVEN);
  const last = cases.at(-1)?.given;
  const ranAway = plain.pairs.size < cases.length;
  if (plain.passing === 1 || !last?.lines.length || last.calls || ranAway) return plain;
  const attempts = [plain];
  const givens = cases.map(({ given }) => given);
  for (const way of await otherWays(
    context.program,
    givens,
    optionsFor(check, last),
    plain.inStep > 0.5,
  )) {
    const other = await attempt(context, check, recorded, cases, way);
    if (other.passing === 1) return other;
    // Values that are joined leave no line unread, so staying in step shows little for that way.
    const crashes = [...plain.pairs.values()].every(({ transcript }) => broke(transcript));
    const isBetter = other.passing > plain.passing || crashes || way.linesOf === AS_GIVEN.linesOf;
    if (other.inStep > 0.5 && isBetter) attempts.push(other);
  }
  return best(attempts, ({ passing, inStep }) => passing + inStep) ?? plain;
}

/** Plays a check's cases, and shows the smallest that fails. */
export async function playCompared(
  check: CheckSpec,
  source: CaseSource,
  context: Context,
): Promise<Verdict> {
  const { language } = context;
  const seed = context.seed("cases");
  const recorded = await source.recorded(check, language, seed);
  const givenOf = caseReader(check);
  const all = recorded.cases.map((each): Case => ({ ...each, given: givenOf(each.draw) }));
  const bySize = smallestFirst(all, ({ given }) => given);
  const chosen = new Set(chosenFrom(all, recorded.always, check.cases ?? USUAL_CASES, seed));
  const cases = bySize.filter((each) => chosen.has(each));
  const { verdicts, rule, play, passing } = await bestAttempt(context, check, recorded, cases);
  const known = new Map(all.map((each) => [JSON.stringify(each.draw), each]));

  let plays = 0;
  async function judge(draw: Draw): Promise<Verdict> {
    const each = known.get(JSON.stringify(draw));
    plays += 1;
    if (!each) {
      const outcome = await source.outcomeOf?.(check, language, draw);
      return outcome ? rule(await play({ draw, given: givenOf(draw), outcome })) : discard();
    }
    // The rest of a pool only serves to find a smaller failure. A replay's one case is always played.
    if (passing === 1 && plays > 1 && !chosen.has(each)) return discard();
    const verdict = verdicts.get(each);
    if (!verdict) return rule(await play(each));
    // A replay shows the last run that was made, which must be this case's.
    if (plays === 1) await play(each);
    return verdict;
  }

  const draws = drawsOf(shapeOfCases(check));
  const trial: Trial<Draw, Verdict> = {
    name: "cases",
    cases: source.outcomeOf ? draws : fc.constant([]),
    examples: bySize.map(({ draw }) => draw),
    runs: 0,
    play: (_, draw) => judge(draw),
  };
  return context.forAll(trial, (verdict) => verdict);
}
