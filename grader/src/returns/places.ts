import type { Match } from "../class/gradebook/match";
import type { Attempt } from "../class/store/facts";

/** One entry of `feedback.zip`. Its `form` is the page, plain text, or a ZIP that holds both. */
export interface Place {
  path: string;
  form: "page" | "text" | "zip";
}

/** A system that takes feedback files back in bulk. */
export interface Route {
  /** Where the ZIP goes. */
  upload: string;
  /** None when the system could not tell whose the file is. `match` is for its own gradebook. */
  places(handIn: Attempt["handIn"], match?: Match): Place[];
}

/** A name that cannot leave its folder, and that any file system takes. */
function safe(name: string): string {
  return name
    .replace(/[/\\:*?"<>|\p{Cc}]/gu, "")
    .replace(/^\.+/, "")
    .trim();
}

const canvas: Route = {
  upload: "In Canvas: the assignment, Re-Upload Submissions.",
  places({ prefix, entries }) {
    if (!prefix) return [];
    // Canvas shows the file under the name of the student's upload, so a ZIP must get a ZIP back.
    const isZip = entries.some((entry) => entry.includes(prefix) && /\.zip$/i.test(entry));
    const path = `${safe(prefix)}feedback.${isZip ? "zip" : "txt"}`;
    return [{ path, form: isZip ? "zip" : "text" }];
  },
};

const moodle: Route = {
  upload: "In Moodle, after the worksheet: Upload multiple feedback files in a zip.",
  places({ id, name }, match) {
    // A group's number may be some participant's too, so its members are named one by one.
    const people = match ? ("rows" in match ? match.rows : []) : [{ id, name }];
    return people
      .filter((person) => /^\d+$/.test(person.id ?? ""))
      .map((person) => {
        const who = safe(person.name).replaceAll("_", " ") || "Participant";
        return { path: `${who}_${person.id}_assignsubmission_file_/feedback.html`, form: "page" };
      });
  },
};

const brightspace: Route = {
  upload: "In Brightspace: the assignment's submissions, Add Feedback Files.",
  places({ prefix = "", name }) {
    const [ids] = /^\d+-\d+(?= - |_)/.exec(prefix) ?? [];
    return ids ? [{ path: `${ids} - ${safe(name)}/feedback.txt`, form: "text" }] : [];
  },
};

/** By the name of the download's system. The others take no files back. */
export const ROUTES: Readonly<Record<string, Route | undefined>> = {
  Canvas: canvas,
  Moodle: moodle,
  Brightspace: brightspace,
};
