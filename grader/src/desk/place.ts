/** The lists that the desk can show, with their titles. */
export const VIEWS = {
  check: "By check",
  student: "By student",
  class: "Class",
  comments: "Comments",
  pairs: "Pairs",
} as const;

/** One of those lists. */
export type View = keyof typeof VIEWS;

/** Where the marker is. The page's address holds it. */
export interface Place {
  view: View;
  student?: string;
  check?: string;
  /** The key of a reusable comment, or the rank of a pair of similar work. */
  item?: string;
  /** What the class is searched for. */
  search?: string;
  /** Set for the page that sums up the marking. */
  summary?: string;
}

/** Reads an address's query. */
export function placeIn(query: URLSearchParams): Place {
  const { view = "", student, check, item, search, summary } = Object.fromEntries(query);
  const known = Object.hasOwn(VIEWS, view) ? (view as View) : "check";
  return { view: known, student, check, item, search, summary };
}

/** The link to a place, from the desk's own address. */
export function linkTo(place: Place): string {
  return `?${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`;
}
