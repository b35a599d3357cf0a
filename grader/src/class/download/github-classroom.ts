import { columnNamed, parseSheet } from "../sheet/parse";
import type { Layout, Listing } from "./layout";

const ROSTER = /^grades\.csv$/;

/** The login or team at the end of a repository's name. */
function ownerOf(name: string, parent: string): string | undefined {
  const start = /^(.+-)submissions$/.exec(parent)?.[1];
  return start && name.startsWith(start) ? name.slice(start.length) : undefined;
}

/** The members of each repository, where Classroom's `grades.csv` was put beside them. */
async function readRoster(listing: Listing): Promise<Map<string, [string, string][]>> {
  const members = new Map<string, [login: string, identifier: string][]>();
  for await (const { text } of listing.texts(ROSTER)) {
    const sheet = parseSheet(text, (cells) => columnNamed(cells, "github_username") >= 0);
    const columns = ["student_repository_name", "github_username", "roster_identifier"].map(
      (name) => columnNamed(sheet?.header ?? [], name),
    );
    for (const { cells } of sheet?.rows ?? []) {
      const [repository = "", login = "", identifier = ""] = columns.map((at) => cells[at]);
      if (login) members.set(repository, [...(members.get(repository) ?? []), [login, identifier]]);
    }
  }
  return members;
}

/** `<slug>-submissions/<slug>-<login>`, as `gh classroom clone student-repos` left them. */
export const githubClassroom: Layout = {
  system: "GitHub Classroom",
  furniture: ROSTER,
  recognises: (name, parent) => Boolean(ownerOf(name, parent)),
  async open(listing) {
    const roster = await readRoster(listing);
    return (name, parent) => {
      const owner = ownerOf(name, parent);
      if (!owner) return [];
      return (roster.get(name) ?? [[owner, ""]]).map(([id, identifier]) => ({
        id,
        name: identifier || id,
        logins: [identifier || id],
      }));
    };
  },
};
