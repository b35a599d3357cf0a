import {
  type Call,
  fail,
  type ReturnEvent,
  type Thrown,
  type Transcript,
  type Value,
  type Verdict,
} from "@funfair/engine";
import type { Leeway } from "../answers/precision";
import { listed } from "../lists";

/** What is compared of each call. */
export interface CallRules {
  results: boolean;
  arguments: boolean;
  /** The types of exception that count. */
  throws: readonly string[];
  /** The methods that give no result in the reference, and so may give any. */
  voids: readonly string[];
  /** How far out the author lets a fraction be. */
  leeway?: Leeway;
}

/** Fractions agree to nine significant digits. Near zero, what is left of rounding is ignored. */
const CLOSE = { share: 5e-9, zero: 1e-12 };

/** What the languages print for an object that has no text of its own. */
const NO_OWN_TEXT = /^([\w.$]+@[\da-f]+|\[object \w+\]|<.* object at \w+>)$/;

/** What came of each of a run's calls; `null` for one that was left out or never ended. */
export function returnsOf({ events }: Transcript, calls: readonly Call[]): (ReturnEvent | null)[] {
  const returns: (ReturnEvent | null)[] = calls.map(() => null);
  let index = 0;
  for (const event of events) {
    if (event.kind === "call") index = event.index;
    if (event.kind === "return") returns[index] = event;
  }
  return returns;
}

function isSame(a: Value | undefined, b: Value | undefined, leeway: Leeway = {}): boolean {
  if (typeof a === "number" && typeof b === "number") {
    if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return a === b;
    const { within = 0, withinShare = 0 } = leeway;
    const share = Math.max(CLOSE.share, withinShare);
    return Math.abs(a - b) <= CLOSE.zero + Math.max(within, Math.abs(a) * share);
  }
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const [one, other] = [a, b] as Record<string, Value>[];
  return Object.keys({ ...one, ...other }).every((key) => isSame(one?.[key], other?.[key], leeway));
}

function written(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (value && typeof value === "object" && "unusual" in value) return String(value.unusual);
  return JSON.stringify(value ?? null);
}

function isOfType({ type, supertypes }: Thrown, names: readonly string[]): boolean {
  return [type, ...supertypes].some((each) => names.includes(each));
}

function thrownDifference(wanted: ReturnEvent, { thrown }: ReturnEvent, names: readonly string[]) {
  if (!wanted.thrown) {
    const detail = thrown && [thrown.type, thrown.message].filter(Boolean).join(": ");
    return detail && `should not throw, but it throws ${detail}.`;
  }
  const right = wanted.thrown;
  const named = names.filter((name) => isOfType(right, [name]));
  const should = `should throw ${listed(named) || "an exception"}`;
  if (!thrown) return `${should}, but it does not.`;
  return named.length > 0 && !isOfType(thrown, named)
    ? `${should}, not ${thrown.type}.`
    : undefined;
}

function difference(call: Call, wanted: ReturnEvent, got: ReturnEvent, rules: CallRules) {
  if (wanted.thrown || got.thrown) return thrownDifference(wanted, got, rules.throws);
  const compares = rules.results && call.method !== "new" && !rules.voids.includes(call.method);
  const result = got.instanceOf ? `a ${got.instanceOf}` : written(got.value);
  if (compares && wanted.instanceOf) {
    if (!got.instanceOf) return `should return a ${wanted.instanceOf}, but it returns ${result}.`;
  } else if (compares && !isSame(wanted.value, got.value, rules.leeway)) {
    const isArbitrary = call.method === "toString" && NO_OWN_TEXT.test(String(wanted.value));
    if (!isArbitrary) return `should return ${written(wanted.value)}, but it returns ${result}.`;
  }
  const at = rules.arguments
    ? (wanted.args ?? []).findIndex((it, i) => !isSame(it, got.args?.[i], rules.leeway))
    : -1;
  if (at < 0) return undefined;
  return `should leave the array as ${written(wanted.args?.[at])}, but it leaves ${written(got.args?.[at])}.`;
}

/** The failure for the first call that differs from the reference's, shown as far as that call. */
export function callFailure(
  expected: { calls?: readonly Call[]; returns?: readonly (ReturnEvent | null)[] },
  transcript: Transcript,
  rules: CallRules,
): Verdict | undefined {
  const { calls = [], returns = [] } = expected;
  const got = returnsOf(transcript, calls);
  for (const [at, call] of calls.entries()) {
    const [wanted, result] = [returns[at], got[at]];
    if (!wanted) continue;
    const fault = result ? difference(call, wanted, result, rules) : undefined;
    if (result && !fault) continue;
    if (!result) {
      const message = `The program stopped before ${call.method} had returned.`;
      return transcript.ending.kind === "finished" ? fail(message, { transcript }) : undefined;
    }
    const events = transcript.events.slice(0, transcript.events.indexOf(result) + 1);
    const begun = events.findLast((event) => event.kind === "call");
    return fail(`${begun?.code.replace(/^[^(]* = /, "") ?? call.method} ${fault}`, {
      transcript: { ...transcript, events, ending: { kind: "stopped" } },
      place: wanted.thrown ? undefined : result.thrown?.place,
      kind: "call",
    });
  }
  return undefined;
}
