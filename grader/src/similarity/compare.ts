import type { SourceText } from "@funfair/engine/source";
import { ClassIndex } from "./class-index";
import { givenPrints } from "./given";
import { type Profile, profileOf, type Work } from "./profile";
import { type Pair, Scorer } from "./score";
import { Vocabulary } from "./vocabulary";

/** How many of the likeliest others each student is scored against. */
const CANDIDATES = 16;

/** How many of those are kept. */
const PARTNERS = 8;

/** How many identical works are looked through for partners. It is more than any group has. */
const MOST_TWINS = 100;

/** Pairs that are less alike than this are not listed. */
const LEAST_SIMILARITY = 0.1;

/** Past this many pairs, only each student's closest match is listed. */
const LONG_LIST = 1000;

/** In a smaller class, a few copies would decide what looks usual. */
const ENOUGH_FOR_USUAL = 20;

/** How alike the works of a class are. */
export interface Comparison {
  /** Most alike first. */
  pairs: Pair[];
  /** How alike the middle student is to their closest match, in a class large enough to say. */
  usual?: number;
  /** The fingerprints of what was given, and of what much of the class shares. */
  discounted: number[];
}

function mostAlikeFirst(x: Pair, y: Pair): number {
  return y.similarity - x.similarity || y.code + y.wording - (x.code + x.wording);
}

function isWorthListing({ similarity, identicalFiles }: Pair): boolean {
  return similarity >= LEAST_SIMILARITY || identicalFiles.length > 0;
}

function shortened(pairs: Iterable<Pair>): Pair[] {
  const listed = new Set<string>();
  return [...pairs].sort(mostAlikeFirst).filter(({ a, b }, rank) => {
    const before = listed.size;
    return listed.add(a).add(b).size > before || rank < LONG_LIST;
  });
}

/** The numbers of the works that are identical, by what they hold. */
function twinsOf(profiles: readonly Profile[]): Map<string, number[]> {
  const twins = new Map<string, number[]>();
  for (const [at, { whole }] of profiles.entries()) {
    if (!twins.get(whole)?.push(at)) twins.set(whole, [at]);
  }
  return twins;
}

/** Finds the pairs that are most alike. `given` is what every student was handed. */
export async function compare(
  works: readonly Work[],
  given: readonly SourceText[],
): Promise<Comparison> {
  const vocabulary = new Vocabulary();
  const everyones = await givenPrints(given, new Set(works.map((w) => w.language)), vocabulary);
  const profiles: Profile[] = [];
  for (const work of [...works.filter((w) => !w.earlier), ...works.filter((w) => w.earlier)]) {
    const profile = await profileOf(work, everyones, vocabulary);
    if (profile) profiles.push(profile);
  }
  const index = new ClassIndex(profiles);
  const scorer = new Scorer(profiles, index, vocabulary.typos());
  const twins = twinsOf(profiles);
  const pairs = new Map<string, Pair>();
  const closest: number[] = [];
  for (const [at, { work, whole }] of profiles.entries()) {
    if (work.earlier) break;
    const mayPair = (other: number): boolean =>
      other !== at && !profiles[other]?.work.groups.some((group) => work.groups.includes(group));
    const isUnlike = (other: number): boolean => profiles[other]?.whole !== whole;
    const identical = (twins.get(whole) ?? [])
      .slice(0, MOST_TWINS)
      .filter(mayPair)
      .slice(0, PARTNERS);
    const others = index.candidates(at).filter(isUnlike).filter(mayPair).slice(0, CANDIDATES);
    const pairWith = (other: number): Pair => scorer.pair(Math.min(at, other), Math.max(at, other));
    const best = others.map(pairWith).sort(mostAlikeFirst).slice(0, PARTNERS);
    const own = [...identical.map(pairWith), ...best];
    closest.push(own[0]?.similarity ?? 0);
    for (const pair of own.filter(isWorthListing)) pairs.set(`${pair.a}\0${pair.b}`, pair);
  }
  return {
    pairs: shortened(pairs.values()),
    usual:
      closest.length < ENOUGH_FOR_USUAL
        ? undefined
        : closest.sort((x, y) => x - y)[closest.length >> 1],
    discounted: [...everyones, ...index.common],
  };
}
