/**
 * A program may print a phrase for another purpose: in a prompt, a legend, an echo or advice. The
 * wording around a phrase tells which statement printed it. A statement gives the answer in every
 * case or in none, so a verdict that comes at the wrong time cannot pass for an aside.
 */
import { allSame, groupBy } from "../answers/groups";
import { commonChoices } from "../answers/list-match";
import { count } from "../lists";
import type { Mention } from "./mentions";

/** A mention, with the statement that printed it. */
export interface Said extends Mention {
  slot: string;
  /** Whether it is in a prompt, or in a line that also came before any input, or was itself typed. */
  isAsked: boolean;
}

/** One case: the reference's phrases, and all that the program said. */
export interface SaidCase {
  wanted: readonly string[];
  said: readonly Said[];
}

/** One statement's mentions of a phrase, and the cases that have any. */
interface Statement {
  slot: string;
  phrase: string;
  uses: Said[];
  cases: SaidCase[];
}

/** A sentence with this many words of its own, besides a phrase, does more than give a verdict. */
const WORDY = 2;

/** One with this many is taken for advice, even where no other case shows that it is. */
const ADVICE = 5;

function statementsIn(cases: readonly SaidCase[]): Statement[] {
  const uses = cases.flatMap((each) => each.said.map((said) => ({ said, each })));
  return [...groupBy(uses, ({ said }) => said.slot)].map(([slot, own]) => ({
    slot,
    phrase: own[0]?.said.phrase ?? "",
    uses: own.map(({ said }) => said),
    cases: [...new Set(own.map(({ each }) => each))],
  }));
}

const kindOf = ({ wanted }: SaidCase): string => [...new Set(wanted)].sort().join("\n");

/** Whether a mention shares its line with another phrase, as in a legend or after the verdict. */
function hasCompany(said: Said, cases: readonly SaidCase[]): boolean {
  const beside = cases.find((each) => each.said.includes(said))?.said ?? [];
  return beside.some(({ line, phrase }) => line === said.line && phrase !== said.phrase);
}

/** The grade A is also a word: one that another follows, and that "an" or "grade" does not lead to. */
function isArticle({ phrase, line, around: [before] }: Said): boolean {
  return (
    /^a$/i.test(phrase) &&
    /\ba [\p{L}\d]/u.test(line) &&
    !/\ba\W*$/.test(line) &&
    !/^(an|grade)$/.test(before.at(-1) ?? "")
  );
}

function mayBeAside({ phrase, uses, cases: own }: Statement, cases: readonly SaidCase[]): boolean {
  const [first] = uses as [Said];
  if (uses.every(({ isAsked }) => isAsked)) return true;
  if (uses.every(isArticle)) return true;
  const varies = !allSame(cases.map(kindOf));
  if (varies && own.length === cases.length) return true;
  const isWordy = first.others >= WORDY;
  // If the phrase is never the answer here, nothing shows how this program words it when it is.
  if (!cases.some(({ wanted }) => wanted.includes(phrase))) {
    return first.others >= ADVICE || (isWordy && hasCompany(first, own));
  }
  const kinds = new Set(own.map(kindOf));
  const goesWithKind = count(cases, (each) => kinds.has(kindOf(each))) === own.length;
  return isWordy || (goesWithKind && first.around.flat().length > 0);
}

/** The ways to set some statements aside that are worth trying, each as the slots that it drops. */
export function possibleAsides(cases: readonly SaidCase[]): Set<string>[] {
  const statements = statementsIn(cases);
  const optional = statements.filter((each) => mayBeAside(each, cases));
  const misplaced = ({ phrase, cases: own }: Statement): number =>
    count(own, ({ wanted }) => !wanted.includes(phrase)) / own.length;
  const slotsOf = (some: readonly Statement[]): Set<string> => new Set(some.map((it) => it.slot));
  const required = statements.filter((each) => !optional.includes(each));
  const lists = cases.map(({ wanted, said }) => ({
    cells: said,
    length: wanted.length,
    isItem: ({ phrase }: Said, at: number) => phrase === wanted[at],
  }));
  const { choices } = commonChoices(lists, new Map(required.map(({ slot }) => [slot, true])));
  // Where no way suits every case, the first of the best is used, and the first is the most cautious.
  return [
    slotsOf(
      optional.filter(
        (it) => misplaced(it) > 0.5 || (misplaced(it) > 0 && it.cases.length === cases.length),
      ),
    ),
    slotsOf(optional.filter((each) => misplaced(each) > 0)),
    slotsOf(optional.filter(({ slot }) => choices[0]?.get(slot) === false)),
  ];
}
