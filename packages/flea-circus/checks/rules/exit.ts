import {
  type BehaviourCheck,
  broke,
  type Context,
  fail,
  pass,
  type Transcript,
  type Verdict,
} from "@funfair/engine";
import { type Attempt, attempt, explore, FEW_DRAWS } from "../menu/explore";
import { encore, linesFor, opening, SHORT_ROUND, withRoute } from "../menu/menu";
import { textOf } from "../menu/turns";
import { answersTo, quitValuesIn } from "../menu/wording";
import { unlessCharged } from "../rounds/breakdown";

const THANKS = /thank\W+you\W+for\W+playing/i;

function stopped({ transcript, draws }: Attempt): boolean {
  return transcript.ending.kind === "finished" && draws <= FEW_DRAWS;
}

/** Looks only at what follows the last jumps. */
function thanked({ events }: Transcript): boolean {
  const jumps = events.findLastIndex((event) => event.kind === "draws" && event.count > FEW_DRAWS);
  return THANKS.test(textOf(events.slice(jumps + 1)));
}

async function judge(context: Context, made: Attempt, rounds: string): Promise<Verdict> {
  const { transcript } = made;
  const broken = broke(transcript);
  if (broken) return unlessCharged(context, "exit", broken);
  if (!stopped(made)) {
    return fail(`After ${rounds}, asking to stop did not end the program: it still wanted input.`, {
      transcript,
      hint: "What does the menu's loop test, and does the menu ever call itself?",
    });
  }
  if (thanked(transcript)) return pass();
  return fail('The program ended without printing "Thank You for Playing".', { transcript });
}

async function judgeLeaving(context: Context): Promise<Verdict> {
  const { program } = context;
  // The way out may have been explained only once, at the start.
  const told = quitValuesIn(textOf((await context.once(opening)).first.transcript.events));
  const { found, tried, likeliest } = await explore(
    program,
    await linesFor(context, [SHORT_ROUND]),
    {
      answers: (text) => [...new Set(answersTo(text, "quit").toSpliced(4, 0, ...told))],
      found: (made) => stopped(made) && thanked(made.transcript),
    },
  );
  if (!found) return judge(context, tried.find(stopped) ?? likeliest, "one round");
  if (!(await context.once(encore)).route) return pass();
  for (const count of [2, 3]) {
    const rounds = await linesFor(context, new Array<number>(count).fill(SHORT_ROUND));
    const made = await attempt(program, rounds, found.lines);
    // A later round that breaks is the affair of `reset`.
    const typed = made.transcript.events.filter(({ kind }) => kind === "input").length;
    if (typed <= rounds.length && broke(made.transcript)) break;
    const verdict = await judge(context, made, `${count} rounds`);
    if (verdict.status !== "pass") return verdict;
  }
  return pass();
}

export const exit: BehaviourCheck = {
  id: "exit",
  rule: 'The user can stop after any round, and then sees "Thank You for Playing"',
  points: 5,
  hint: "Compare your last line with the handout's, word for word.",
  play: (context) => withRoute(context, () => judgeLeaving(context)),
};
