import { type Check, type Exercise, review } from "@funfair/engine";
import { playsAgain } from "../ready/again";
import * as style from "../style";
import { asksAgain, conversationOf, usualCase } from "./asks-again";
import { playCompared } from "./compared-check";
import { typedLines } from "./given";
import type { CaseSource } from "./recording";
import type { CheckSpec, ExerciseSpec } from "./spec";

type Ready = (check: CheckSpec, source: CaseSource) => Check;

/** The ready checks, by the name that `use` gives. */
const READY: Readonly<Record<string, Ready>> = {
  comments: ({ settings }) => style.comments(settings),
  header: ({ settings = {} }) => style.header({ studentId: settings["student-id"] !== false }),
  methods: ({ settings }) => style.methods(settings),
  constants: ({ settings }) => style.constants(settings),
  arrays: ({ settings }) => style.arrays(settings),
  avoids: ({ settings }) => style.avoids(settings),
  "private-fields": ({ settings }) => style.privateFields(settings),
  "asks-again": asksAgain,
  "play-again": (check) =>
    playsAgain(conversationOf(typedLines(usualCase(check, 1))), check.settings),
};

function plainCheck(check: CheckSpec, source: CaseSource): Check {
  const heading = { id: check.id, rule: "It gives the right results", points: 1 };
  if (check.manual) {
    return { ...heading, hint: "", manual: true, read: () => review("A marker scores this.") };
  }
  return {
    ...heading,
    hint: "Work this case out by hand. Where does your program first differ?",
    play: (context) => playCompared(check, source, context).finally(() => source.release?.()),
  };
}

function checkOf(check: CheckSpec, source: CaseSource): Check {
  const usual = (READY[check.use ?? ""] ?? plainCheck)(check, source);
  const { id, rule = usual.rule, points = usual.points, hint = usual.hint, needs, hidden } = check;
  return { ...usual, id, rule, points, hint, needs, ...(hidden && { hidden }) };
}

/** The exercise that a file declares, judged by the cases of a source. */
export function declaredExercise(spec: ExerciseSpec, source: CaseSource): Exercise {
  const { id, title, summary, entry, languages, given, checks } = spec;
  const owners = checks.flatMap(({ call, object }) => (call ?? object)?.class ?? []);
  const runsMain = checks.some(
    (check) => !check.call && !check.object && "play" in checkOf(check, source),
  );
  return {
    id,
    title,
    summary,
    entry,
    languages,
    given,
    library: owners.length > 0 && !runsMain,
    otherFiles: [...new Set(owners)].filter((owner) => owner !== entry),
    checks: checks.map((check) => checkOf(check, source)),
  };
}
