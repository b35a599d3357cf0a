import {
  counted,
  fail,
  pass,
  review,
  type Transcript,
  textsOf,
  type Verdict,
} from "@funfair/engine";
import { figuresIn } from "../figures/figures";
import { notationsFor } from "../figures/place";
import { best, count } from "../lists";
import { typedIn } from "../text/events";
import { type Notation, readNumbers } from "../text/numbers";
import { findList, type Items, isLabelledApart, MOST_LABELLED } from "./find-list";
import { findNumber } from "./find-number";
import { groupBy } from "./groups";
import { type Hyphens, hyphensIn } from "./hyphens";
import { type AnswerKey, answerReader, type WantedCell } from "./key";
import { type Cell, readRuns } from "./layout";
import { mixUpIn, wrongAtEndIn } from "./mix-up";
import { type Leeway, matches } from "./precision";
import type { Finder, Matcher, Reading, ShownCell } from "./reading";
import { findReplies } from "./replies";
import { respellingsFor } from "./respellings";
import { rivalResults, strayResults } from "./stray";
import { hasLabelledColumns, withoutOpeningRow, withRightHeadings } from "./tables";
import { findUnlessZero } from "./zeros";

/** One case: what the reference printed, and the student's run. */
export interface NumbersCase {
  expected: { texts: readonly string[]; unrounded?: readonly string[] };
  transcript: Transcript;
  turns: readonly number[];
}

/** An answer that is known to be shown, though not in a place of its own. */
const SHOWN: Finder = { isAlwaysRight: true, find: () => [], faultIn: () => undefined };

/** With fewer inputs than this, an echo before a list cannot be told from an item too many. */
const SHORTEST_ECHO = 3;

/** A single number may be found by any name of its place, which a list has no need of. */
function named(cells: readonly Cell[], run: Transcript, notation?: Notation): ShownCell[] {
  const figures = notation ? figuresIn(run.events, notation) : [];
  const slots = groupBy(notation ? cells : [], ({ slot }) => slot);
  return cells.map((cell, at) => {
    const { byWording = [], byPosition = [] } = figures[at + figures.length - cells.length] ?? {};
    const inSlot = `${cell.slot} @${slots.get(cell.slot)?.indexOf(cell)}`;
    return { ...cell, byWording: [...byWording, inSlot], byPosition };
  });
}

/** Minutes and seconds after a colon need their leading zero: 1:5 is no way to write 1:05. */
function isClockPart({ line, column = 0, decimals }: Partial<Cell>): boolean {
  return column > 0 && line?.gaps[column] === ":" && decimals === 0;
}

/** The author's leeway is for fractions, so a count beside them stays exact. */
function matcherFor(key: AnswerKey, leeway: Leeway): Matcher {
  const hasFractions = key.places.some(([, places]) => places !== "whole");
  return (shown, wanted) =>
    !(isClockPart(wanted) && isClockPart(shown) && shown.text.length < wanted.text.length) &&
    matches(shown, wanted, hasFractions && wanted.places === "whole" ? {} : leeway);
}

function findersFor(key: AnswerKey, readings: readonly Reading[], agree: Matcher): Finder[] {
  const { answers } = key;
  const holdsAll = (items: Items): boolean =>
    findList(
      readings,
      items,
      agree,
      answers.some(({ isGrid }) => isGrid),
    ).isAlwaysRight;
  const inOrder =
    (listsOnly: boolean): Items =>
    ({ wanted }) =>
      wanted
        .filter((_, at) => !listsOnly || answers[at]?.isList)
        .flat()
        .sort((a, b) => a.order - b.order);
  // The first input may be a count, which an echo of the values leaves out.
  const afterEcho =
    (items: Items, from: number): Items =>
    (reading) => [
      ...reading.inputs
        .slice(from)
        .map((value) => ({ value, text: "", places: "raw" }) as WantedCell),
      ...items(reading),
    ];
  return answers.map(({ isList, isGrid }, at) => {
    if (!isList) {
      const pick = ({ wanted }: Reading) => wanted[at]?.[0];
      const plain = findNumber(readings, pick, agree);
      return plain.isAlwaysRight ? plain : (findUnlessZero(readings, pick, agree) ?? plain);
    }
    const items: Items = ({ wanted }) => wanted[at] ?? [];
    const finder = findList(readings, items, agree, isGrid);
    if (finder.isAlwaysRight)
      return isGrid ? finder : withRightHeadings(finder, readings, items, agree);
    const isClock = readings.some((reading) => items(reading).some(isClockPart));
    const trimmed = readings.map(withoutOpeningRow);
    const opened = findList(trimmed, items, agree, isGrid);
    // A student may print without a break what the reference sets apart, or the other way round.
    const isShown =
      (answers.length > 1 && (holdsAll(inOrder(true)) || holdsAll(inOrder(false)))) ||
      ((isClock || readings.some(({ inputs }) => inputs.length >= SHORTEST_ECHO)) &&
        [0, 1].some((from) => holdsAll(afterEcho(items, from)))) ||
      isLabelledApart(readings, items, agree) ||
      opened.isAlwaysRight ||
      (!isGrid && hasLabelledColumns(readings, items, agree));
    if (isShown) return SHOWN;
    // The reading that finds the fewest faults is likeliest to name the real one.
    const afterOpening: Finder = {
      ...opened,
      faultIn: (it) => opened.faultIn(trimmed[readings.indexOf(it)] ?? withoutOpeningRow(it)),
    };
    const finders = [finder, afterOpening, findReplies(readings, items, agree) ?? finder];
    return best(finders, ({ faultIn }) => -count(readings, faultIn)) ?? finder;
  });
}

/** One way to read the numbers of a program's runs. */
interface Reader {
  notation: Notation;
  hyphens?: Hyphens;
  respelt(transcript: Transcript): Transcript;
  cellsOf(transcript: Transcript): Cell[];
}

/** The ways that are worth trying on these runs, the plainest first. */
function* readersFor(runs: readonly Transcript[], source: string): Generator<Reader> {
  for (const respelt of respellingsFor(runs)) yield* readersOfSpelling(runs, source, respelt);
}

function* readersOfSpelling(
  runs: readonly Transcript[],
  source: string,
  respelt: Reader["respelt"],
): Generator<Reader> {
  const texts = new Map(runs.map((run) => [run, textsOf(respelt(run))]));
  const prompts = [...texts.values()].flatMap((each) => each.slice(0, -1));
  for (const notation of notationsFor(runs)) {
    const { read, cells } = readRuns([...texts.values()], notation);
    const cellsOf = (run: Transcript): Cell[] => read(texts.get(run) ?? textsOf(respelt(run)));
    yield { notation, respelt, cellsOf };
    const hyphens = hyphensIn(cells, prompts, source);
    if (hyphens)
      yield { notation, respelt, hyphens, cellsOf: (run) => hyphens.without(cellsOf(run)) };
  }
}

function ruleIn(reader: Reader, key: AnswerKey, cases: readonly NumbersCase[], leeway: Leeway) {
  const wantedIn = answerReader(key);
  const wanted = new Map(
    cases.map((each) => [each, wantedIn(each.expected.texts, each.expected.unrounded)]),
  );
  const needsNames = key.answers.some(
    ({ isList }, at) =>
      !isList || [...wanted.values()].every((all) => (all[at]?.length ?? 0) <= MOST_LABELLED),
  );
  const readingOf = (each: NumbersCase, { expected, transcript, turns } = each): Reading => ({
    wanted: wanted.get(each) ?? wantedIn(expected.texts, expected.unrounded),
    shown: named(
      reader.cellsOf(transcript),
      reader.respelt(transcript),
      needsNames ? reader.notation : undefined,
    ),
    inputs: readNumbers(typedIn(transcript.events).join(" "), "list").map(({ value }) => value),
    turns,
    transcript,
  });
  const known = new Map(cases.map((each) => [each, readingOf(each)]));
  const agree = matcherFor(key, leeway);
  const finders = findersFor(key, [...known.values()], agree);
  const single = finders.filter((_, at) => key.answers[at]?.counts && !key.answers[at].isList);
  const strayIn = strayResults(single, [...known.values()]);
  const rivalIn = rivalResults(single, [...known.values()]);
  return (each: NumbersCase): Verdict => {
    const reading = known.get(each) ?? readingOf(each);
    const { transcript } = each;
    for (const [at, { counts }] of key.answers.entries()) {
      const fault = counts ? finders[at]?.faultIn(reading) : undefined;
      const format =
        leeway.decimals === undefined
          ? ""
          : ` Show exactly ${counted(leeway.decimals, "decimal")}.`;
      if (fault) return fail(fault + format, { transcript, kind: `answer ${at}` });
    }
    const stray = strayIn(reading) ?? wrongAtEndIn(key, finders, reading, agree);
    if (stray) return fail(stray, { transcript, kind: "stray result" });
    const mixUp = mixUpIn(key, finders, reading);
    if (mixUp) return fail(mixUp, { transcript, kind: "labels", cause: "labels mixed up" });
    const rival = rivalIn(reading);
    return rival ? review(rival, { transcript }) : pass();
  };
}

function doubting(rule: (each: NumbersCase) => Verdict): (each: NumbersCase) => Verdict {
  const doubt =
    "The answers are right only if the hyphen after a label is not a minus sign. If it is not, put a space after it.";
  return (each) => {
    const verdict = rule(each);
    return verdict.status === "pass" ? review(doubt, { transcript: each.transcript }) : verdict;
  };
}

/**
 * Learns from many cases where a program shows each of the reference's answers, and gives the rule
 * that judges any case. Where a comma or a hyphen could be read in several ways, the kindest
 * reading counts. `source` is the text of the program.
 */
export function sameNumbers(
  key: AnswerKey,
  cases: readonly NumbersCase[],
  leeway: Leeway,
  source = "",
): (each: NumbersCase) => Verdict {
  const tried: { rule: (each: NumbersCase) => Verdict; passes: number }[] = [];
  for (const reader of readersFor(
    cases.map(({ transcript }) => transcript),
    source,
  )) {
    const judge = ruleIn(reader, key, cases, leeway);
    const verdicts = new Map(cases.map((each) => [each, judge(each)]));
    const rule = (each: NumbersCase): Verdict => verdicts.get(each) ?? judge(each);
    const passes = cases.filter((each) => rule(each).status === "pass").length;
    const isDoubtful = reader.hyphens?.areSure === false;
    if (passes === cases.length) return isDoubtful ? doubting(rule) : rule;
    if (!isDoubtful) tried.push({ rule, passes });
  }
  return (best(tried, ({ passes }) => passes) as (typeof tried)[number]).rule;
}
