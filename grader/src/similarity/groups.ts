import { matcher } from "../class/gradebook/match";
import { groupKeys } from "../class/gradebook/names";
import type { Gradebook } from "../class/gradebook/read";
import type { Roll } from "../class/roll";

/**
 * What ties each student to the other members of their group, by id. Gradescope and GitHub
 * Classroom give the members the same entries. Older Moodle gives each a copy under the group's
 * name, which only the gradebook can tell from a double-barrelled name.
 */
export function groupsOf(roll: Roll, book: Gradebook | undefined): Map<string, string[]> {
  const find = book && matcher(book, roll.system);
  return new Map(
    roll.students.map(({ attempt, handIn }) => {
      const match = find?.(handIn);
      const group = (match && "rows" in match && match.rows[0]?.group) || "";
      const [name = ""] = groupKeys(handIn.name);
      const isNamedForIt = group && groupKeys(group).some((key) => name.startsWith(key));
      const entry = handIn.entries.toSorted()[0] ?? handIn.id;
      return [handIn.id, [`${attempt.download}/${entry}`, ...(isNamedForIt ? [group] : [])]];
    }),
  );
}
