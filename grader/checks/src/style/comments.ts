import { fail, pass, review, type SourceCheck } from "@funfair/engine";
import { type Heading, headingOf } from "../heading";
import { listed } from "../lists";

/** Settings of the `comments` check. */
export interface CommentsSettings extends Heading {
  /** Whether the file must also begin with a comment. */
  top?: boolean;
  /** Methods that may go without one, such as `main`. */
  exempt?: readonly string[];
}

/**
 * A reminder, whether the student's, the starter's or an editor's, describes nothing. Words do, and
 * so does a range or a formula, such as `50..1000`.
 */
function saysSomething(comment: string): boolean {
  return /\p{L}|\d\D+\d/u.test(comment.replace(/\b(TODO|FIXME)\b.*/g, ""));
}

/**
 * Every method has a comment.
 *
 * @example
 * ```ts
 * style.comments({ top: true, exempt: ["main"], points: 2 }).id; // => "comments"
 * ```
 */
export function comments({ top, exempt = [], ...heading }: CommentsSettings = {}): SourceCheck {
  return {
    ...headingOf(heading, {
      id: "comments",
      rule: top
        ? "There is a comment at the top, and one on each method"
        : "Every method has a comment",
      points: 1,
      hint: "Above each method, say in a sentence what it does.",
    }),
    read({ source: { entry, files } }) {
      if (top && !saysSomething(entry.header)) {
        return fail("There is no comment at the top that says what the program does.", {
          place: { file: entry.path, line: 1 },
        });
      }
      const bare = files.flatMap(({ methods }) => methods).filter((m) => !saysSomething(m.comment));
      const missing = bare.filter(({ name, inline }) => !inline && !exempt.includes(name));
      if (missing.length === 0 && top && entry.headerInDoubt) {
        const message = `The only comment near the top, "${entry.header}", may be about just the line below it.`;
        const hint = "Begin the file with a comment that says what the whole program does.";
        return review(message, { place: { file: entry.path, line: 1 }, hint });
      }
      if (missing.length === 0) return pass(bare[0] && `${bare[0].name} deserves a comment too.`);
      const names = missing.map(({ name }) => name);
      return fail(`No comment says what ${listed(names)} does.`, { place: missing[0] });
    },
  };
}
