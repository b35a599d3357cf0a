/** One thing that the search can find: a section of a page, or a name in the reference. */
export interface Entry {
  /** Its address from the site's root. */
  url: string;
  title: string;
  /** What it is part of, such as "Manual · Rubrics". */
  within: string;
  text: string;
}

/** Where the build puts the list of entries. */
export const ENTRIES = "search/entries.json";
