/** Records a check's cases from the reference, and refuses a check that could not judge by them. */
import { answerKey, type Example } from "../answers/key";
import { phrasesIn } from "../compare/mentions";
import { says } from "../compare/text";
import { listed } from "../lists";
import { recordQuestions } from "./asks-again";
import { type Played, playCases } from "./cases";
import { typedLines } from "./given";
import { describeCase, type Reference } from "./outcome";
import { type RecordedCheck, ReferenceFault } from "./recording";
import { type CheckSpec, type Sameness, USUAL_CASES } from "./spec";
import { hintsIn } from "./unrounded";

function stillWaiting(played: readonly Played[]): string {
  return played.every(({ outcome }) => outcome.waiting)
    ? "The reference was still waiting for input: add the lines that it reads to `type`."
    : "";
}

function exampleOf({ given, outcome: { texts } }: Played): Example {
  const { args, files = {}, calls = [] } = given;
  const passed = calls.map((call) => JSON.stringify(call.args));
  const supplied = [...(args ?? []), ...Object.values(files), ...passed].join(" ");
  return { texts, typed: typedLines(given).slice(0, texts.length - 1), supplied };
}

function keyFor(check: CheckSpec, played: readonly Played[], reference: Reference) {
  const { key, unknown } = answerKey(
    played.map(exampleOf),
    hintsIn(reference.files),
    check.answers,
  );
  if (unknown.length > 0) {
    const labels = key.answers.flatMap(({ label }) => (label ? [`"${label}"`] : []));
    throw new ReferenceFault(
      `The reference prints no number under the label "${unknown[0]}".`,
      labels.length > 0
        ? `Did you mean ${listed(labels)}?`
        : "Label its answers, or leave `answers` out.",
    );
  }
  if (key.answers.length > 0) return key;
  throw new ReferenceFault(
    "The reference prints no number that could be an answer.",
    stillWaiting(played) || "To compare words, use `same: text` or `same: { phrases: [...] }`.",
  );
}

function voidsIn(played: readonly Played[]): string[] {
  const results = played.flatMap(({ outcome: { calls = [], returns = [] } }) =>
    calls.map(({ method }, at) => ({ method, gives: (returns[at]?.value ?? null) !== null })),
  );
  const giving = new Set(results.filter(({ gives }) => gives).map(({ method }) => method));
  return [...new Set(results.map(({ method }) => method))].filter((name) => !giving.has(name));
}

/** Calls compare their results. A method that has none is judged by what it leaves in its arrays. */
function defaultFor(check: CheckSpec, played: readonly Played[], voids: string[]): Sameness[] {
  if (check.says || check.writes) return [];
  if (!check.call || !voids.includes(check.call.method)) return ["result"];
  const returns = played.map(({ outcome }) => ({
    call: outcome.calls?.[0],
    ...outcome.returns?.[0],
  }));
  if (
    returns.some(({ call, args }) => args && JSON.stringify(call?.args) !== JSON.stringify(args))
  ) {
    return ["result", "arguments"];
  }
  if (returns.some(({ thrown }) => thrown)) return ["result"];
  throw new ReferenceFault(
    `In the reference, ${check.call.method} gives no result and changes no array.`,
    "To compare what it prints, add `same: text`, `same: exact` or `same: numbers`.",
  );
}

/** An expectation that the reference itself never meets would fail everyone, or no one. */
function refuseIdle(check: CheckSpec, played: readonly Played[]): void {
  const refuse = (problem: string, nextStep: string): never => {
    throw new ReferenceFault(problem, stillWaiting(played) || nextStep);
  };
  for (const phrase of check.says ?? []) {
    const silent = played.find(({ outcome }) => !says(outcome.texts, phrase));
    if (!silent) continue;
    refuse(
      `The reference does not say "${phrase}" on ${describeCase(silent.given)}.`,
      "`says` is for what every run prints. For words that depend on the input, use `same: { phrases: [...] }`.",
    );
  }
  for (const name of check.writes ?? []) {
    if (played.some(({ outcome }) => outcome.files?.[name] !== undefined)) continue;
    refuse(
      `The reference never writes ${name}.`,
      "Compare the name with the one in the reference.",
    );
  }
  for (const same of check.same ?? []) {
    if (typeof same === "string") continue;
    const isUsed = ({ outcome: { texts } }: Played): boolean =>
      phrasesIn(texts, same.phrases).length > 0;
    if (played.some(isUsed)) continue;
    refuse("The reference prints none of the phrases.", "Spell them as the reference does.");
  }
  const thrown = played.flatMap(
    ({ outcome }) => outcome.returns?.flatMap((it) => it?.thrown ?? []) ?? [],
  );
  if (check.throws && thrown.length === 0) {
    refuse("The reference throws nothing in any case.", "Widen the ranges, or leave `throws` out.");
  }
}

/** Records `count` cases of a check, or as many as it has. It throws a `ReferenceFault`. */
export async function recordCheck(
  check: CheckSpec,
  reference: Reference,
  { seed, count = check.cases ?? USUAL_CASES }: { seed: number; count?: number },
): Promise<RecordedCheck> {
  const { language } = reference;
  if (check.use) {
    const questions = await recordQuestions(check, reference, seed);
    return { language, cases: [], always: 0, same: [], questions };
  }
  const { played, always } = await playCases(check, reference, { seed, count });
  refuseIdle(check, played);
  const voids = voidsIn(played);
  const same = check.same ?? defaultFor(check, played, voids);
  const key = same.includes("numbers") ? keyFor(check, played, reference) : undefined;
  const cases = played.map(({ draw, outcome, tie }) => ({ draw, outcome, ...(tie && { tie }) }));
  return { language, cases, always, same, key, voids };
}
