import { withoutCodes } from "@funfair/checks";
import type { Context, Transcript, Value, Verdict } from "@funfair/engine";
import { broke, discard, fail, pass, skip, textsOf, upTo } from "@funfair/engine";
import { choices, doubles, intRanges, ints, PROMPT, type Question, texts } from "./trials";

const LONGEST_QUOTE = 40;

function quote(value: Value): string {
  const unusual = value !== null && typeof value === "object" && "unusual" in value;
  const text = unusual ? String(value.unusual) : value === null ? "nothing" : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function callOf({ method, args }: Question): string {
  return `${method}(${["prompt", ...args.map(quote)].join(", ")})`;
}

function resultOf({ events }: Transcript): Value {
  return events.find((event) => event.kind === "return")?.value ?? null;
}

/** The method returns the value of the first good line. */
export function returnsFirstGoodLine(
  transcript: Transcript | undefined,
  question: Question,
): Verdict {
  if (!transcript) return discard();
  const { bad, good } = question;
  const call = callOf(question);
  const read = textsOf(transcript).length - 1;
  const crash = broke(transcript);
  if (crash) return { ...crash, cause: [...bad, good][read - 1]?.cause ?? crash.cause };
  if (read === 0) return fail(`${call} did not read a line.`, { transcript, kind: "no read" });
  const last = bad[read - 1];
  if (last) {
    const message = `${call} should refuse ${quote(last.line)}, which ${last.why}, and ask again.`;
    return fail(message, { transcript, kind: "accepted", cause: last.cause });
  }
  if (resultOf(transcript) === good.value) return pass();
  const [kind, instead, hint] =
    read > bad.length + 1
      ? ["refused", "went on reading", "Which of your tests turns this line down?"]
      : ["wrong value", `returned ${quote(resultOf(transcript))}`, "What exactly does it return?"];
  const message = `For ${quote(good.line)}, ${call} should return ${quote(good.value)}, but it ${instead}.`;
  return fail(message, {
    transcript: upTo(transcript, bad.length + 1),
    kind,
    hint,
    cause: good.cause,
  });
}

function promptsProperly(transcript: Transcript | undefined, question: Question): Verdict {
  if (!transcript) return discard();
  const { bad, good, spare } = question;
  const said = textsOf(transcript).map((text) => withoutCodes(text).trim());
  // A method that gives the wrong answer is judged by its own check.
  if (resultOf(transcript) !== good.value || said.length < bad.length + 2) return discard();
  const wrong = (kind: string, typed: number, what: string): Verdict =>
    fail(`${callOf(question)} ${what}.`, { transcript: upTo(transcript, typed), kind });
  const prompt = PROMPT.trim();
  if (!said[0]?.includes(prompt)) {
    return wrong("no prompt", 0, `should print its prompt, ${quote(PROMPT)}, before it reads`);
  }
  for (const [index, { line }] of bad.entries()) {
    const [typed, after] = [index + 1, `after refusing ${quote(line)}`];
    if (!said[typed]?.includes(prompt)) {
      return wrong("no new prompt", typed, `should print the prompt again ${after}`);
    }
    if (said[typed] === said[0] || said[typed] === prompt) {
      return wrong("no message", typed, `should say what was wrong ${after}`);
    }
  }
  // Where the spare line means the same, the good one may simply have been refused.
  if (said.length === bad.length + 2 || spare === String(good.value)) return pass();
  return wrong("read on", said.length, `read another line after the good one, ${quote(good.line)}`);
}

/** Every method prompts, explains each refusal, prompts again, and reads no more than it needs. */
export async function allPromptProperly({ forAll }: Context): Promise<Verdict> {
  let overall = skip("int");
  for (const trial of [ints, intRanges, doubles, texts, choices]) {
    const verdict = await forAll(trial, promptsProperly);
    if (verdict.status === "fail") return verdict;
    if (verdict.status === "pass") overall = verdict;
  }
  return overall;
}
