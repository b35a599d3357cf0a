import { type BehaviourCheck, broke, fail, pass, review, type Verdict } from "@funfair/engine";
import { FALSE_ALARM, usesOwnSeed } from "../chance/bounds";
import { waitForAll } from "../chance/wait-for-all";
import { type Conversation, playSamples, type Round } from "../conversation/conversation";
import { type Heading, headingOf } from "../heading";
import { best, listed, nth } from "../lists";

/** Settings of a check that every outcome can come up. */
export interface AllOccurSettings<Facts, Outcome> extends Heading {
  /** The outcomes of one case, each of which the program should draw by itself. */
  seen(facts: Facts): readonly Outcome[];
  /** All that must come up, and no other. */
  outcomes: readonly Outcome[];
  /** The least chance that a correct program gives each one; half of an even share by default. */
  chance?: number;
}

/**
 * Every outcome can come up, and no other does. It works out the number of runs for itself. A
 * program that seeds its own generator plays the same game every time, and is told so.
 *
 * @example
 * ```ts
 * const game = conversation({ dice: integers(1, 6) }).withList("faces", {
 *   length: ({ dice }) => dice,
 *   values: range(1, 6),
 * });
 * const check = allOccur(game, { seen: ({ faces }) => faces, outcomes: range(1, 6) });
 * (await check.play(context)).status; // => "pass"
 * ```
 */
export function allOccur<Facts, Outcome extends string | number>(
  game: Conversation<Facts>,
  { seen, outcomes, chance = 0.5 / outcomes.length, ...heading }: AllOccurSettings<Facts, Outcome>,
): BehaviourCheck {
  const own = headingOf(heading, {
    id: "outcomes",
    rule: `Each of ${listed(outcomes, "and")} can come up, and nothing else`,
    points: 1,
    hint: "What are the lowest and the highest values that your formula can give?",
  });
  const foundIn = ({ facts, transcript }: Round<Facts>): readonly Outcome[] =>
    facts && !broke(transcript) ? seen(facts) : [];

  function strayIn(round: Round<Facts>): Verdict | undefined {
    const stray = foundIn(round).find((outcome) => !outcomes.includes(outcome));
    const message = `${stray} came up, which should not be possible.`;
    return stray === undefined ? undefined : fail(message, { transcript: round.transcript });
  }

  return {
    ...own,
    falseAlarm: FALSE_ALARM,
    async play(context) {
      const rounds = await playSamples(game, context);
      const fullest = best(rounds, (round) => foundIn(round).length) as Round<Facts>;
      const { answers } = nth(game.samples(context), rounds.indexOf(fullest));
      const played: Round<Facts>[] = [];
      const { missing, tries, unreadable } = await waitForAll({
        outcomes,
        chance,
        async look(index) {
          const round = await game.trial.play(context, {
            answers,
            seed: context.seed(own.id, index),
          });
          played.push(round);
          return { found: foundIn(round), tries: foundIn(round).length };
        },
      });
      const { transcript } = fullest;
      const stray = [...rounds, ...played].map(strayIn).find(Boolean);
      if (stray) return stray;
      if (unreadable)
        return broke(transcript) ?? review("No outcome could be read.", { transcript });
      if (missing.length === 0) return pass();
      const games = new Set(played.map((round) => foundIn(round).join()));
      if (games.size === 1 && usesOwnSeed(transcript.events)) {
        const hint = "A generator that is given a seed draws the same numbers in every run.";
        return fail("Every run comes out the same.", { transcript, hint });
      }
      return fail(`In ${tries} tries, ${listed(missing, "and")} never came up.`, { transcript });
    },
  };
}
