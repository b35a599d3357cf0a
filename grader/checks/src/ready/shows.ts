import { type BehaviourCheck, broke, discard, fail, pass, type Verdict } from "@funfair/engine";
import { type Conversation, playSamples } from "../conversation/conversation";
import type { Typed } from "../conversation/typing";
import { agrees, type Precision } from "../figures/agreement";
import { type Figure, figuresIn } from "../figures/figures";
import { type FigurePlace, findPlace } from "../figures/place";
import { type Heading, headingOf } from "../heading";

/** Settings of a check that a value is shown. */
export interface ShowsSettings<Facts> extends Heading, Precision {
  /** What the value is called in messages, such as "total". It is the check's id by default. */
  name: string;
  /** The right value for a case, or `undefined` where none need be shown. */
  value(facts: Facts): number | undefined;
}

/** A place that is right less often than this may hold something else, so it is not quoted. */
const CONVINCING = 0.5;

/** What a failure should add where the program and the handout's lines fell out of step. */
export function outOfStep({ transcript, unread }: Typed): string {
  if (unread.length > 0) return ` The program ended without reading "${unread[0]}".`;
  return transcript.ending.kind === "waiting" ? " The program was still waiting for input." : "";
}

function wrongValue(name: string, value: number, place: FigurePlace, round: Typed): string {
  const [shown] = place.read(round.transcript.events);
  const should = `The ${name} should be ${Number(value.toPrecision(10))}`;
  if (shown && place.agreement >= CONVINCING)
    return `${should}, but the program shows ${shown.text}.`;
  return `${should}, but the program does not show that.${outOfStep(round)}`;
}

/**
 * The program shows a value that follows from the answers, and from any list that it printed. The
 * value must be in one place that can be told across the cases, and the wording is free.
 *
 * @example
 * ```ts
 * const game = conversation({ dice: integers(1, 6) }).withList("faces", {
 *   length: ({ dice }) => dice,
 *   values: range(1, 6),
 * });
 * const check = shows(game, { name: "total", value: ({ faces }) => sum(faces) });
 * (await check.play(context)).status; // => "pass"
 * ```
 */
export function shows<Facts>(
  game: Conversation<Facts>,
  settings: ShowsSettings<Facts>,
): BehaviourCheck {
  const { name, value } = settings;
  const showing = (right: number) => (figure: Figure) => agrees(figure, right, settings);
  return {
    ...headingOf(settings, {
      id: name.toLowerCase().replace(/[^a-z\d]+/g, "-"),
      rule: `It shows the ${name}`,
      points: 1,
      hint: `Work out the ${name} by hand for this case. Where does your program first differ?`,
    }),
    async play(context) {
      const showings = (await playSamples(game, context)).flatMap(({ transcript, facts }) => {
        const right = facts && !broke(transcript) ? value(facts) : undefined;
        return right === undefined ? [] : [{ events: transcript.events, isRight: showing(right) }];
      });
      const place = findPlace(showings);
      const lacks = ({ events, isRight }: (typeof showings)[number]): boolean =>
        !figuresIn(events, place.notation).some(isRight);
      // A case that shows the value nowhere is plainer evidence than one that has it elsewhere.
      const hasPlainFailure = showings.some(lacks);
      return context.forAll(game.trial, (round): Verdict => {
        const { transcript, facts } = round;
        const crash = broke(transcript);
        if (crash) return crash;
        if (!facts) {
          const message = `The program shows fewer numbers than it should.${outOfStep(round)}`;
          return fail(message, { transcript, kind: "too few", cause: "too few numbers" });
        }
        const right = value(facts);
        if (right === undefined) return discard();
        const seen = { events: transcript.events, isRight: showing(right) };
        if (place.read(seen.events).some(seen.isRight)) return pass();
        if (lacks(seen)) return fail(wrongValue(name, right, place, round), { transcript });
        if (hasPlainFailure || place.agreement === 1) return discard();
        const message = `The ${name} should be ${right}. That number is printed, but not in the place that holds the ${name} in other cases.`;
        return fail(message, { transcript, kind: "elsewhere" });
      });
    },
  };
}
