import MiniSearch from "minisearch";
import type { Entry } from "./entry";

const MOST_RESULTS = 40;
const EXTRACT = { before: 60, length: 220 };
/** People type these in a question, and they say nothing of its subject. */
const FILLERS = new Set(["a", "an", "the", "how", "do", "i", "to", "my", "of", "what", "is"]);

/** An entry that was found, with the words that matched and the text around the first of them. */
export interface Found extends Entry {
  words: string[];
  extract: string;
}

function extractOf(text: string, words: string[]): string {
  const first = Math.max(0, text.search(new RegExp(`\\b(${words.join("|")})`, "i")));
  const start = first > EXTRACT.before ? text.lastIndexOf(" ", first - EXTRACT.before) + 1 : 0;
  const end = text.indexOf(" ", start + EXTRACT.length);
  return `${start > 0 ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}

/** Makes the search. It forgives a typo and an unfinished word, and finds `nextInt` by `int`. */
export function finder(entries: readonly Entry[]): (query: string) => Found[] {
  const index = new MiniSearch({
    fields: ["title", "within", "text"],
    tokenize: (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [],
    processTerm: (word) => [
      ...new Set([word, ...word.split(/(?<=\p{Ll})(?=\p{Lu})/u)].map((part) => part.toLowerCase())),
    ],
    searchOptions: {
      boost: { title: 4 },
      prefix: true,
      fuzzy: (word) => (word.length > 4 ? 0.2 : false),
      processTerm: (word) => (FILLERS.has(word.toLowerCase()) ? null : word.toLowerCase()),
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));

  return (query) => {
    const isNamed = (id: number): boolean =>
      entries[id]?.title.toLowerCase() === query.trim().toLowerCase();
    const boostDocument = (id: number): number => (isNamed(id) ? 10 : 1);
    const withAll = index.search(query, { combineWith: "AND", boostDocument });
    const results = withAll.length > 0 ? withAll : index.search(query);
    return results.slice(0, MOST_RESULTS).map(({ id, terms }) => {
      const entry = entries[id] as Entry;
      return { ...entry, words: terms, extract: extractOf(entry.text, terms) };
    });
  };
}
