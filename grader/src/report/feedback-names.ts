import { createHash } from "node:crypto";
import type { Person } from "../class/results";

/** Windows keeps these for devices, whatever the extension. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;

function slug(text: string): string {
  const unaccented = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (unaccented.match(/[a-z\d]+/g) ?? []).join("-").slice(0, 40).replace(/-$/, "");
}

function stemOf({ name, id }: Person): string {
  return [...new Set([slug(name), slug(id)])].filter(Boolean).join("-");
}

/**
 * The file name of each person's page, by id, such as `ada-quill-4101.html`. Names are lower-case
 * ASCII, so that they differ on every file system, and do not depend on the order of the class.
 */
export function feedbackNames(people: readonly Person[]): Map<string, string> {
  const uses = new Map<string, number>();
  for (const stem of people.map(stemOf)) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  return new Map(
    people.map((person) => {
      const stem = stemOf(person);
      if (stem && uses.get(stem) === 1 && !RESERVED.test(stem)) return [person.id, `${stem}.html`];
      // No plain stem holds an underscore, so this cannot be another person's name.
      const digest = createHash("sha256").update(person.id).digest("hex").slice(0, 12);
      return [person.id, `${stem || "student"}_${digest}.html`];
    }),
  );
}
