import {
  broke,
  type Call,
  type Program,
  type ReturnEvent,
  type RunOptions,
  type SourceText,
  type Transcript,
  textsOf,
} from "@funfair/engine";
import { returnsOf } from "../compare/results";
import { drawsIn } from "../text/events";
import { type Given, looksAt, typedLines } from "./given";
import { type Outcome, ReferenceFault } from "./recording";
import type { Comparisons } from "./sides";
import type { CheckSpec } from "./spec";

/** The instructor's solution in one language, built. */
export interface Reference {
  language: string;
  files: readonly SourceText[];
  program: Program;
  /** Its copy that rounds less, if it has one. */
  unrounded(): Promise<Program | undefined>;
  /** Its comparisons, where they can be followed. */
  comparisons?(): Promise<Comparisons | undefined>;
}

/** The circumstances of a case, but for its lines. */
export function optionsFor(check: CheckSpec, { args, files, calls }: Given): RunOptions {
  return { args, files, calls, trace: calls && true, endOfInput: check["end-of-input"] };
}

/** A case in a few words, for the author. */
export function describeCase(given: Given): string {
  const { lines, args, files = {}, calls } = given;
  const call = ({ method, args: passed }: Call): string =>
    `${method}(${JSON.stringify(passed).slice(1, -1)})`;
  const parts = [
    ...(lines.length > 0 ? [`the lines ${JSON.stringify(typedLines(given))}`] : []),
    ...(args ? [`the arguments ${JSON.stringify(args)}`] : []),
    ...Object.entries(files).map(
      ([name, text]) => `${name} holding ${JSON.stringify(text.slice(0, 80))}`,
    ),
    ...(calls ? [`the calls ${calls.map(call).join(", ")}`] : []),
  ];
  return parts.join(" and ").slice(0, 400) || "no input";
}

function refuseUnsound(transcript: Transcript, given: Given): void {
  if (drawsIn(transcript.events) > 0) {
    throw new ReferenceFault(
      "The reference draws random numbers, so the input does not decide its answers.",
      "Judge a random program with the library's checks of chance, such as allOccur, in an exercise.ts. The manual's page for authors shows how.",
    );
  }
  const crash = broke(transcript);
  if (!crash) return;
  const where = crash.place ? ` (${crash.place.file}, line ${crash.place.line})` : "";
  throw new ReferenceFault(
    `The reference fails on ${describeCase(given)}. ${crash.message}${where}`,
    "Mend the reference, or change what the check gives so that this case cannot come up.",
  );
}

/** An object's fields are its author's own choice, so a result that is one is judged by its methods. */
function withLooks(check: CheckSpec, calls: Call[], returns: (ReturnEvent | null)[]): Call[] {
  let results = 0;
  return calls.flatMap((call, at) => {
    const owner = returns[at]?.instanceOf;
    if (!owner || call.keep) return [call];
    results += 1;
    const keep = results === 1 ? "result" : `result${results}`;
    const looks = owner === check.object?.class ? looksAt(check, keep) : [];
    const asText: Call = { owner, method: "toString", args: [], on: keep };
    return [{ ...call, keep }, ...(looks.length > 0 ? looks : [asText])];
  });
}

/** Runs the reference on one case. It throws a `ReferenceFault` if that is random or goes wrong. */
export async function outcomeOf(
  check: CheckSpec,
  reference: Reference,
  given: Given,
): Promise<Outcome> {
  const options = { ...optionsFor(check, given), lines: typedLines(given) };
  let transcript = await reference.program.run(options);
  const calls = given.calls && withLooks(check, given.calls, returnsOf(transcript, given.calls));
  if (calls?.length !== given.calls?.length) {
    transcript = await reference.program.run({ ...options, calls });
  }
  refuseUnsound(transcript, given);
  const outcome: Outcome = { texts: textsOf(transcript) };
  if (transcript.ending.kind === "waiting") outcome.waiting = true;
  if (calls) Object.assign(outcome, { calls, returns: returnsOf(transcript, calls) });
  if (check.writes) {
    const left = Object.entries(transcript.files ?? {});
    outcome.files = Object.fromEntries(left.filter(([name]) => check.writes?.includes(name)));
  }
  const copy = check.same?.includes("numbers") ? await reference.unrounded() : undefined;
  const unrounded = copy && textsOf(await copy.run({ ...options, calls }));
  if (unrounded && unrounded.join() !== outcome.texts.join()) outcome.unrounded = unrounded;
  return outcome;
}

/** What the reference, or a copy of it, does in a case; `undefined` if it goes wrong there. */
export function outcomeIfSound(
  check: CheckSpec,
  reference: Reference,
  given: Given,
): Promise<Outcome | undefined> {
  return outcomeOf(check, reference, given).catch((error) => {
    if (error instanceof ReferenceFault) return undefined;
    throw error;
  });
}
