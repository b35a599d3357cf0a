import { type Attempt, attemptAt, type Layout } from "./layout";

const WHEN = /(?:(?! - ).)*?\d{4},?\s\d{1,2}[:_h]?\d\d(?:\s?[AaPp]\.?\s?[Mm]\.?)?/u.source;
const WITH_DASHES = new RegExp(`^(\\d+)-(\\d+) - (.+?) ?- (${WHEN})(?: - (.+))?$`, "su");
const WHEN_WITHIN_UNDERSCORES = WHEN.replace("(?! - ).", "[^_]");
const WITH_UNDERSCORES = new RegExp(
  `^(?:(\\d+)-(\\d+)_|(?=[^_\\s]+_[^_]+_))(.+?)_(${WHEN_WITHIN_UNDERSCORES})(?:_(.+))?$`,
  "su",
);
const TIME = /^(.*?)(\d{4}),?\s(\d{1,2})[:_h]?(\d\d)\s?([ap])?/i;
const SITE_LANGUAGES = ["en", "fr", "es", "pt", "nl", "de"];

let monthNames: string[][] | undefined;

/** From 1; not a number when the word could be no month, or more than one. */
function monthOf(date: string): number {
  monthNames ??= Array.from({ length: 12 }, (_, month) =>
    SITE_LANGUAGES.map((language) =>
      new Date(2000, month, 15).toLocaleString(language, { month: "long" }).toLowerCase(),
    ),
  );
  const word = /\p{L}{3,}/u.exec(date.toLowerCase())?.[0] ?? "?";
  const fits = monthNames.map((names) => names.some((name) => name.startsWith(word)));
  return fits.filter(Boolean).length === 1 ? fits.indexOf(true) + 1 : Number.NaN;
}

/** Reads `Oct 1, 2026 120 AM`, which is 01:20. */
function attemptOf(when: string): Attempt {
  const [, date = "", year, hours, minutes, half] = TIME.exec(when) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  const day = /\d+/.exec(date)?.[0];
  return attemptAt(when, [year, monthOf(date), day, hour, minutes].map(Number));
}

/** Some sites put a username before the name, with or without a dash between. */
function personOf(who: string): { name: string; logins: string[] } {
  const [, login, name] =
    /^(\S+) - (.+)$/s.exec(who) ?? /^(\S*[\d._@]\S*[^\s.]) (.+)$/s.exec(who) ?? [];
  if (login && name) return { name, logins: [login] };
  // A lower-case first word may as well be part of the name, so it stays there too.
  return { name: who, logins: /^[a-z]+(?= \p{Lu})/u.exec(who)?.slice(0, 1) ?? [] };
}

/** A username may hold underscores, and a name does not, so the last one parts them. */
function withUnderscores(entry: string): (string | undefined)[] {
  const parts = WITH_UNDERSCORES.exec(entry) ?? [];
  return parts.map((part, at) => (at === 3 ? part.replace(/_(?=[^_]*$)/, " - ") : part));
}

function partsOf(entry: string): (string | undefined)[] {
  const parts = WITH_DASHES.exec(entry) ?? withUnderscores(entry);
  // Without the two numbers, only a month's name tells this from a name that someone made up.
  return parts[1] || !Number.isNaN(monthOf(parts[4] ?? "")) ? parts : [];
}

/**
 * `<user>-<assignment> - <name> - <time>`, as a folder or before each file's name. Some sites join
 * the parts with underscores.
 */
export const brightspace: Layout = {
  system: "Brightspace",
  furniture: /^index\.html$/,
  recognises: (name) => partsOf(name).length > 0,
  async open() {
    return (entry) => {
      const [, user, assignment, who, when = "", file] = partsOf(entry);
      if (who === undefined) return [];
      const person = personOf(who);
      const prefix = file ? entry.slice(0, -file.length) : entry;
      const id = user ?? person.logins[0] ?? who;
      return [{ id, ...person, attempt: attemptOf(when), assignment, prefix, file }];
    };
  },
};
