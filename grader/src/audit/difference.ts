import {
  caseReader,
  describeCase,
  type Outcome,
  outcomeOf,
  type Pool,
  type Reference,
  ReferenceFault,
} from "@funfair/checks/declared";
import { clip } from "@funfair/engine/dialogue";

/** What a run did, a line at a time, as phrases that follow "it". */
function deedsOf({ texts, returns = [], files = {} }: Outcome): string[] {
  const quoted = (text: string): string => JSON.stringify(clip(text.trim(), 80));
  return [
    ...texts
      .flatMap((text) => text.split("\n").filter(Boolean))
      .map((it) => `prints ${quoted(it)}`),
    ...returns.map((it) => (it?.thrown ? "throws" : `gives ${JSON.stringify(it?.value ?? null)}`)),
    ...returns.map((it) => `leaves the arguments ${JSON.stringify(it?.args ?? [])}`),
    ...Object.entries(files).map(([name, text]) => `writes ${quoted(text)} in ${name}`),
  ];
}

/** The first recorded case in which a program behaves otherwise than its reference, in a sentence. */
export async function differenceFrom(pool: Pool, program: Reference): Promise<string | undefined> {
  const recorded = pool.references.find(({ language }) => language === program.language);
  const plain = { ...program, unrounded: async () => undefined };
  for (const check of pool.exercise.checks) {
    for (const { draw, outcome } of recorded?.checks[check.id]?.cases ?? []) {
      const given = caseReader(check)(draw);
      const shown = await outcomeOf(check, plain, given).then(deedsOf, (error) => {
        if (error instanceof ReferenceFault) return ["crashes"];
        throw error;
      });
      const wanted = deedsOf(outcome);
      const at = [...wanted, ""].findIndex((deed, place) => deed !== (shown[place] ?? ""));
      if (at < 0) continue;
      const extra = shown.find((deed) => !wanted.includes(deed));
      const lost = wanted.find((deed) => !shown.includes(deed)) ?? wanted[at] ?? "stops";
      const how = extra ? `it ${extra} where the reference ${lost}` : `only the reference ${lost}`;
      return `With ${describeCase(given)}, ${how}.`;
    }
  }
  return undefined;
}
