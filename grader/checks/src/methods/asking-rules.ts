import type { BehaviourCheck, Transcript, Value, Verdict } from "@funfair/engine";
import { broke, discard, fail, pass, skip, textsOf, upTo } from "@funfair/engine";
import { type Heading, headingOf } from "../heading";
import { withoutCodes } from "../text/codes";
import { linesOf } from "../text/lines";
import type { AskingCase, AskingTrial } from "./asking";

const LONGEST_QUOTE = 40;

function quote(value: Value): string {
  const unusual = value !== null && typeof value === "object" && "unusual" in value;
  const text = unusual ? String(value.unusual) : value === null ? "nothing" : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function callOf({ method, prompt, args }: AskingCase): string {
  return `${method}(${[...(prompt === undefined ? [] : ["prompt"]), ...args.map(quote)].join(", ")})`;
}

function resultOf({ events }: Transcript): Value {
  return events.find((event) => event.kind === "return")?.value ?? null;
}

function returnsFirstGoodLine(transcript: Transcript | undefined, question: AskingCase): Verdict {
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

function promptsProperly(transcript: Transcript | undefined, question: AskingCase): Verdict {
  if (!transcript) return discard();
  const { bad, good, spare } = question;
  const said = textsOf(transcript).map((text) => withoutCodes(text).trim());
  // A method that gives the wrong answer is judged by its own check.
  if (resultOf(transcript) !== good.value || said.length < bad.length + 2) return discard();
  const wrong = (kind: string, typed: number, what: string): Verdict =>
    fail(`${callOf(question)} ${what}.`, { transcript: upTo(transcript, typed), kind });
  // A method that is given no prompt has one of its own: the last line that it prints before it reads.
  const prompt = (question.prompt ?? linesOf(said[0] ?? "").at(-1) ?? "").trim();
  if (prompt === "" || !said[0]?.includes(prompt)) {
    const which = question.prompt ? `its prompt, ${quote(question.prompt)},` : "a prompt";
    return wrong("no prompt", 0, `should print ${which} before it reads`);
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

/**
 * A method refuses each bad line, and returns the value of the first good one.
 *
 * @example
 * ```ts
 * const ages = askingMethod("ages", [{ owner: "Ask", method: "readAge", good: [], bad: [] }]);
 * returnsFirstValid(ages, { points: 3 }).id; // => "ages"
 * ```
 */
export function returnsFirstValid(trial: AskingTrial, heading: Heading = {}): BehaviourCheck {
  const own = headingOf(heading, {
    id: trial.name,
    rule: "It returns the value of the first valid line",
    points: 1,
    hint: "What does your conversion make of this line, and would your test notice?",
  });
  return { ...own, play: ({ forAll }) => forAll(trial, returnsFirstGoodLine) };
}

/**
 * Every method prompts, explains each refusal, prompts again, and reads no more than it needs. Only
 * calls with the right result are judged, so where there is none it waits for the check `after`.
 *
 * @example
 * ```ts
 * const ages = askingMethod("ages", [{ owner: "Ask", method: "readAge", good: [], bad: [] }]);
 * promptsAgain([ages], "ages").id; // => "reprompt"
 * ```
 */
export function promptsAgain(
  trials: readonly AskingTrial[],
  after: string,
  heading: Heading = {},
): BehaviourCheck {
  return {
    ...headingOf(heading, {
      id: "reprompt",
      rule: "Each refused line gets a message and the prompt again, and no extra line is read",
      points: 1,
      hint: "Which of prompting, reading and complaining are inside your loop?",
    }),
    async play({ forAll }) {
      let overall = skip(after);
      for (const trial of trials) {
        const verdict = await forAll(trial, promptsProperly);
        if (verdict.status === "fail") return verdict;
        if (verdict.status === "pass") overall = verdict;
      }
      return overall;
    },
  };
}
