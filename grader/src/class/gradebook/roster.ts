import { FOLDERS } from "../download/folders";
import type { Roster } from "../download/roster";
import { bareId } from "../sheet/cells";
import { indexBy, matcher } from "./match";
import { isSameName } from "./names";
import type { Gradebook } from "./read";

/** What a gradebook knows of the class, for reading its download. */
export function rosterOf(book: Gradebook): Roster {
  const byId = indexBy(book.roster, ({ id }) => [id && bareId(id)]);
  const find = matcher(book, FOLDERS);
  return {
    system: book.format.system,
    hasId: (id) => byId(bareId(id)).length > 0,
    hasStudent: (id, name) => byId(bareId(id)).some((row) => isSameName(name, row.name)),
    knows(label) {
      const match = find({ id: label, name: label, logins: [label] });
      return "rows" in match || match.candidates !== undefined;
    },
  };
}
