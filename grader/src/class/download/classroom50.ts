import { columnNamed, parseSheet } from "../sheet/parse";
import { attemptFromStamp, type Claim, type Layout, type Listing } from "./layout";

const SCORES = /^scores\.csv$/;
const LOGIN = ["username", "github_username", "github_login", "login", "owner"];

/** The login or team at the end of a repository's name. */
function ownerOf(name: string, parent: string): string | undefined {
  const start = /^(.+)_submissions_\d{4}_\d\d_\d\d_T_/.exec(parent)?.[1];
  return start && name.startsWith(`${start}-`) ? name.slice(start.length + 1) : undefined;
}

/** What `scores.csv` says of each student, by login in lower case. Their latest row counts. */
async function readScores(listing: Listing): Promise<Map<string, Claim>> {
  const students = new Map<string, Claim>();
  for await (const { name: file, text } of listing.texts(SCORES)) {
    const sheet = parseSheet(text, (cells) => columnNamed(cells, ...LOGIN) >= 0);
    if (!sheet) {
      listing.notices.push({
        about: file,
        problem: "It has no column of usernames, so students are known by their logins alone.",
        nextStep: "Download the assignment again, and leave its scores.csv as it comes.",
      });
      continue;
    }
    for (const { cells } of sheet.rows) {
      const cell = (...names: string[]): string => cells[columnNamed(sheet.header, ...names)] ?? "";
      const [id, stamp] = [cell(...LOGIN), cell("datetime", "submitted_at")];
      const attempt = stamp ? attemptFromStamp(stamp) : undefined;
      const earlier = students.get(id.toLowerCase())?.attempt?.order ?? 0;
      if (!id || (attempt?.order ?? 0) < earlier) continue;
      students.set(id.toLowerCase(), {
        id,
        name:
          `${cell("first_name")} ${cell("last_name")}`.trim() || cell("name", "full_name") || id,
        logins: [cell("email"), cell("student_id"), id].filter(Boolean),
        late: /^(true|yes|1|late)$/i.test(cell("late")),
        attempt,
      });
    }
  }
  return students;
}

/** `<class>-<assignment>_submissions_<time>/<class>-<assignment>-<login>`, from `gh teacher download`. */
export const classroom50: Layout = {
  system: "Classroom 50",
  furniture: SCORES,
  recognises: (name, parent) => Boolean(ownerOf(name, parent)),
  async open(listing) {
    const scores = await readScores(listing);
    for (const [login, { id, name }] of scores) {
      if (listing.names.some((each) => each.toLowerCase().endsWith(`-${login}`))) continue;
      listing.notices.push({
        about: id,
        problem: `scores.csv lists ${name}, but the download has no repository of theirs.`,
        nextStep: "If they worked in a team, give them its mark. If not, download the work again.",
      });
    }
    return (name, parent) => {
      const id = ownerOf(name, parent);
      if (!id) return [];
      const assignment = name.slice(0, -id.length - 1);
      return [{ name: id, logins: [id], ...scores.get(id.toLowerCase()), id, assignment }];
    };
  },
};
