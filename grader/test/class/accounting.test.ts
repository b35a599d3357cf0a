import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onPaper, programs } from "./paper-class";

const STAMP = "2026-10-01-23-58-07";
const WHEN = "Oct 1, 2026 1158 PM";
const CLASSROOM = "cs1-guess_submissions_2026_10_02_T_14_30_45";

/** For each layout: a gradebook that goes with it, and the path of a student's file. */
const LAYOUTS = {
  Canvas: [
    "Canvas",
    (s, file, at) =>
      `${s.last}${s.first}`.toLowerCase().replace(/[^\p{L}\d_]/gu, "") +
      `_${s.id}_${88000 + s.place * 9 + at}_${file}`,
  ],
  Moodle: ["Moodle", (s, file) => `${s.name}_${s.id}_assignsubmission_file/${file}`],
  "flat Moodle": ["Moodle", (s, file) => `${s.name}_${s.id}_assignsubmission_file_${file}`],
  Blackboard: ["Blackboard", (s, file) => `Lab_3_${s.login}_attempt_${STAMP}_${file}`],
  Brightspace: ["Brightspace", (s, file) => `${s.id}-77 - ${s.name} - ${WHEN}/${file}`],
  "Brightspace with underscores": [
    "Brightspace",
    (s, file) => `${s.id}-77_${s.login}_${s.name}_${WHEN}_${file}`,
  ],
  Gradescope: ["Canvas", (s, file) => `submission_${s.place}/${file}`],
  "GitHub Classroom": ["Canvas", (s, file) => `lab-submissions/lab-${s.login}/${file}`],
  "Classroom 50": ["Blackboard", (s, file) => `${CLASSROOM}/cs1-guess-${s.login}/${file}`],
  folders: ["Canvas", (s, file) => `${s.login}/${file}`],
  sections: [
    "Blackboard",
    (s, file) => `${["red", "blue", "late"][s.place % 3]}/${s.login}/${file}`,
  ],
};

const GRADEBOOKS = {
  Canvas: [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Guess (7)"],
    (s) => [`${s.last}, ${s.first}`, s.id, s.login, `${s.login}@u.edu`, "A", ""],
  ],
  Moodle: [
    ["Identifier", "Full name", "Username", "Last modified (grade)", "Grade"],
    (s) => [`Participant ${s.id}`, s.name, s.login, "-", ""],
  ],
  Blackboard: [
    ["Last Name", "First Name", "Username", "Guess [Total Pts: 20 Score] |7"],
    (s) => [s.last, s.first, s.login, ""],
  ],
  Brightspace: [
    ["Username", "Last Name", "First Name", "Guess Points Grade"],
    (s) => [s.login, s.last, s.first, ""],
  ],
};

const student = fc.record({
  id: fc.oneof(fc.integer({ min: 1, max: 9999 }), fc.constantFrom(2026, 20261002, 88001)),
  first: fc.constantFrom("Ada", "Zoë", "Bo", "明", "Mary Jo"),
  last: fc.constantFrom("Quill", "O'Neil", "Late", "Reed-Salt", "Öz"),
  login: fc.constantFrom("ada", "a_b", "s_1_2_", "x.y-", "lab"),
  files: fc.subarray(["Guess.ts", "Dice.ts", "2026_10_02_notes.txt", "123_456_a.ts"]),
});

const aClass = fc.record({
  people: fc.uniqueArray(student, { minLength: 2, maxLength: 8, selector: ({ id }) => id }),
  wrapper: fc.constantFrom("", "hw3_2026_10_02/", "a/b/"),
  extra: fc.subarray(["readme.txt", "list.xlsx"]),
});

function metadataOf(people) {
  const listed = people.map(
    (s) =>
      `submission_${s.place}:\n  :submitters:\n  - :name: "${s.name}"\n    :sid: ${s.place % 2 ? s.login : "N/A"}\n    :email: ${s.login}@u.edu\n`,
  );
  return listed.join("");
}

test.each(Object.keys(LAYOUTS))(
  "each entry and each row is accounted for once: %s",
  async (layout) => {
    const [system, pathOf] = LAYOUTS[layout];
    const [header, rowOf] = GRADEBOOKS[system];
    const holds = async ({ people, wrapper, extra }) => {
      const all = people.map((s, place) => ({
        ...s,
        place,
        name: `${s.first} ${s.last}`,
        login: `${s.login}${700 + place}`,
      }));
      const present = all.filter(({ files }) => files.includes("Guess.ts"));
      fc.pre(present.length > 0);
      const owners = new Map(
        present.flatMap((s) => s.files.map((file, at) => [wrapper + pathOf(s, file, at), s])),
      );
      const files = programs(...owners.keys(), ...extra);
      const furniture = layout === "Gradescope" && {
        [`${wrapper}submission_metadata.yml`]: metadataOf(present),
      };
      const markOf = ({ entries }) => owners.get(entries[0]).place + 1;
      const { handIns, strays, filled } = await onPaper(
        { ...files, ...furniture },
        stringify([header, ...all.map(rowOf)]),
        markOf,
      );

      const placed = [
        ...handIns.flatMap(({ entries }) => entries),
        ...strays.map(({ name }) => name),
      ];
      expect(placed.sort()).toEqual(Object.keys(files).sort());
      const authors = handIns.map(({ entries }) => [
        ...new Set(entries.map((path) => owners.get(path))),
      ]);
      expect(authors.sort(([a], [b]) => a.place - b.place)).toEqual(present.map((s) => [s]));

      const uploaded = parse(filled.text)
        .slice(1)
        .map((cells) => {
          const owner = all.find(({ login }) => cells.includes(login));
          expect(cells.findLast((cell) => cell !== "#")).toBe(String(owner.place + 1));
          return owner;
        });
      const leftOut = filled.leftOut.map(({ student }) => owners.get(student.entries[0]));
      expect([...uploaded, ...leftOut].sort((a, b) => a.place - b.place)).toEqual(present);
      // Only a download that gives nothing but names can leave a student between two rows.
      const namesakes = all.filter(
        (s) =>
          layout === "Brightspace" &&
          present.some((p) => p.name === s.name) &&
          all.some((other) => other !== s && other.name === s.name),
      );
      expect(leftOut.filter((s) => !namesakes.includes(s))).toEqual([]);
      expect(filled.absent).toHaveLength(all.length - uploaded.length - namesakes.length);
    };
    await fc.assert(fc.asyncProperty(aClass, holds), { seed: 1, numRuns: 12 });
  },
);
