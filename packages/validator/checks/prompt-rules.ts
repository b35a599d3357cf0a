import {
  broke,
  discard,
  fail,
  pass,
  type Transcript,
  textsOf,
  upTo,
  type Value,
  type Verdict,
} from "@funfair/engine";
import { PROMPT, type Question } from "./question";

const LONGEST_QUOTE = 40;

function quote(value: Value): string {
  const unusual = value !== null && typeof value === "object" && "unusual" in value;
  const text = unusual ? String(value.unusual) : value === null ? "nothing" : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function callOf({ method, args }: Question): string {
  return `${method}(${["prompt", ...args.map(quote)].join(", ")})`;
}

function resultOf({ events }: Transcript): Value | undefined {
  return events.find((event) => event.kind === "return")?.value;
}

/** The method returns the value of the first good line. */
export function returnsFirstGoodLine(transcript: Transcript, question: Question): Verdict {
  const { bad, good } = question;
  const call = callOf(question);
  const result = resultOf(transcript);
  const read = textsOf(transcript).length - 1;
  const crash = broke(transcript);
  if (crash) return { ...crash, cause: [...bad, good][read - 1]?.cause ?? crash.cause };
  if (read === 0) return fail(`${call} did not read a line.`, { transcript, kind: "no read" });
  const last = bad[read - 1];
  if (last) {
    const message = `${call} should refuse ${quote(last.line)}, which ${last.why}, and ask again.`;
    return fail(message, { transcript, kind: "accepted", cause: last.cause });
  }
  if (result === good.value) return pass();
  const refused = read > bad.length + 1;
  const instead = refused ? "it went on reading" : `it returned ${quote(result ?? null)}`;
  return fail(
    `For ${quote(good.line)}, ${call} should return ${quote(good.value)}, but ${instead}.`,
    {
      transcript: upTo(transcript, bad.length + 1),
      kind: refused ? "refused" : "wrong value",
      cause: good.cause,
      hint: refused
        ? "Which of your tests turns this line down?"
        : "What exactly does the method return?",
    },
  );
}

/** The method prompts, explains each refusal and prompts again, and reads no more than it needs. */
export function promptsProperly(transcript: Transcript, question: Question): Verdict {
  const { bad, good } = question;
  const texts = textsOf(transcript);
  // A method that gives the wrong answer is judged by its own check.
  if (resultOf(transcript) !== good.value || texts.length < bad.length + 2) {
    return discard("No method returned the right answer, so their prompts could not be judged.");
  }
  const call = callOf(question);
  const [first = "", ...later] = texts.slice(0, bad.length + 1).map((text) => text.trim());
  const wrong = (kind: string, typed: number, message: string): Verdict =>
    fail(message, { transcript: upTo(transcript, typed), kind });
  if (!first.includes(PROMPT.trim())) {
    return wrong(
      "no prompt",
      0,
      `${call} should print its prompt, ${quote(PROMPT)}, before it reads.`,
    );
  }
  for (const [index, text] of later.entries()) {
    const refusal = `After refusing ${quote(bad[index]?.line ?? "")}, ${call} should`;
    if (!text.includes(PROMPT.trim())) {
      return wrong("no new prompt", index + 1, `${refusal} print the prompt again.`);
    }
    if (text === first || text === PROMPT.trim()) {
      return wrong("no message", index + 1, `${refusal} say what was wrong.`);
    }
  }
  // Where the spare line means the same, the good one may simply have been refused.
  if (texts.length === bad.length + 2 || question.spare === String(good.value)) return pass();
  return wrong(
    "read on",
    texts.length,
    `${call} read another line after the good one, ${quote(good.line)}.`,
  );
}
