import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { withFeedback } from "../../src/class/gradebook/comment";
import { sourceHash } from "../../src/class/review/owner";
import { recordedClass, SEED } from "../class/recorded-class";

function returned({ path }) {
  const zip = join(path, "feedback.zip");
  const files = existsSync(zip) ? Object.entries(unzipSync(readFileSync(zip))) : [];
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** How each system names an upload, and how it finds the owner of a file that comes back. */
const SYSTEMS = {
  Canvas: [(id) => `quill_${id}_88${id}_`, /^quill_(\d+)_88\1_feedback\.txt$/],
  Moodle: [
    (id, name) => `${name}_${id}_assignsubmission_file`,
    /^[^_/]+_(\d+)_assignsubmission_file_\/feedback\.html$/,
  ],
  Brightspace: [
    (id, name) => `${id}-77 - ${name} - Oct 1, 2026 1158 PM`,
    /^(\d+)-77 - [^/]*\/feedback\.txt$/,
  ],
  Blackboard: [() => undefined, /^[a-z\d-]*?(\d+)\.html$/],
};

const student = fc.record({
  id: fc.integer({ min: 1, max: 120 }).map(String),
  name: fc.constantFrom("Ada Quill", "ada quill", "Zoë_7_", "../Bo", "李"),
  status: fc.constantFrom("pass", "fail", "review"),
});

test.each(Object.keys(SYSTEMS))(
  "in %s, each finished student gets their own, and no more",
  (system) => {
    const [prefixOf, owner] = SYSTEMS[system];
    const classes = fc.uniqueArray(student, {
      selector: ({ id }) => id,
      minLength: 2,
      maxLength: 6,
    });
    const property = fc.asyncProperty(classes, async (students) => {
      const folder = recordedClass(
        system,
        students.map((each) => ({ ...each, prefix: prefixOf(each.id, each.name) })),
      );
      await folder.run();
      const files = Object.entries(returned(folder));
      const finished = students.filter(({ status }) => status !== "review").map(({ id }) => id);
      expect(files.map(([name]) => owner.exec(name)?.[1]).sort()).toEqual(finished.sort());
      for (const [name, text] of files) {
        expect(new Set(text.match(/work-of-\d+/g))).toEqual(
          new Set([`work-of-${owner.exec(name)[1]}`]),
        );
        expect(text).not.toMatch(new RegExp(`${SEED}|similar|not final`, "i"));
      }
    });
    return fc.assert(property, { seed: 12, numRuns: 6 });
  },
);

test("a pinned comment is returned under its line, and work from elsewhere is named", async () => {
  const folder = recordedClass("Canvas", [
    { id: "1", prefix: "a_1_5_" },
    { id: "2", prefix: "b_2_6_", entries: ["b_2_6_work.zip"] },
    { id: "mailed", system: "folders" },
  ]);
  writeFileSync(join(folder.path, "feedback.zip"), "mine");
  const source = sourceHash("1", {
    files: [{ name: "Greet", text: "// work-of-1.\nclass Greet {}" }],
  });
  const place = { file: "Greet.java", line: 2 };
  const facts = [
    { kind: "wording", id: "w", replaces: [], comment: "c", text: "Empty.", deduction: 1 },
    { kind: "pin", id: "p", replaces: [], comment: "c", student: "1", source, place },
  ];
  await folder.run(undefined, { facts });
  const { said } = await folder.run();
  const files = returned(folder);
  expect(Object.keys(files)).toEqual(["a_1_5_feedback.txt", "b_2_6_feedback.zip"]);
  expect(files["a_1_5_feedback.txt"]).toMatch(
    /9 of 10.*Greet {}\n +\^ From your marker: Empty. \(-1\)/s,
  );
  expect(said).toContain("mailed.html is not in feedback.zip");
  expect(folder.read("feedback.yours-1.zip")).toBe("mine");
  expect(existsSync(join(folder.path, "feedback.yours-2.zip"))).toBe(false);
});

test("a Moodle group's feedback goes to its members, and not to whoever has its number", async () => {
  const folder = recordedClass("Moodle", [
    { id: "7", name: "Red", prefix: "Red_7_assignsubmission_file" },
  ]);
  const gradebook = `Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 1,Al,Red,,10,-,See me.\nParticipant 2,Bo,Red,,10,-,\nParticipant 7,Cy,Blue,,10,-,`;
  await folder.run(undefined, { gradebook });
  expect(Object.keys(returned(folder)).map((name) => name.slice(0, 4))).toEqual(["Al_1", "Bo_2"]);
  const first = folder.read("gradebook.csv");
  expect(first).toMatch(/"See me.\n\n\[Funfair\] Mark: 10 of 10\./);
  await folder.run(undefined, { gradebook: first });
  expect(folder.read("gradebook.csv")).toBe(first);
});

test("Blackboard's feedback goes beside the chosen grade, and its private notes stay", async () => {
  const four = "Grading Notes,Notes Format,Feedback to Learner,Feedback Format";
  const gradebook = `Username,A [Total Pts: 5 Score] |1,${four},Greet [Total Pts: 10 Score] |2,${four}
ada,3,,,On A,HTML,,Private,SMART_TEXT,,`;
  const folder = recordedClass("Blackboard", [{ id: "ada", status: "fail" }]);
  await folder.run(undefined, { gradebook });
  expect(parse(folder.read("gradebook.csv"))[1].join("|")).toMatch(
    /^ada\|3\|\|\|On A\|HTML\|0\|Private\|SMART_TEXT\|\[Funfair\] Mark: 0 of 10\..*\(0 of 10\).*\|SMART_TEXT$/,
  );
});

test("our part of a comment is replaced, unless someone has edited it", () => {
  const words = fc.string().map((text) => text.trim());
  fc.assert(
    fc.property(words, words, words, (theirs, old, now) => {
      expect(withFeedback(withFeedback(theirs, old), now)).toBe(withFeedback(theirs, now));
      expect(withFeedback(theirs, now).startsWith(theirs)).toBe(true);
    }),
    { seed: 12 },
  );
  const ours = withFeedback("", "a <b> & c");
  expect(ours).toContain("a &lt;b&gt; &amp; c");
  expect(withFeedback(`<p>${ours}</p>`, "New")).toBe(withFeedback("", "New"));
  expect(withFeedback(ours.replace(" c ", " c, well done "), "New")).toContain("well done");
});

test("Blackboard's one column of feedback is found wherever it was moved", async () => {
  const folder = recordedClass("Blackboard", [{ id: "ada" }]);
  const gradebook = "Feedback to Learner,Greet [Total Pts: 10 Score] |2,Username\n,,ada";
  await folder.run(undefined, { gradebook });
  expect(folder.read("gradebook.csv")).toContain('\n"[Funfair] Mark: 10 of 10.');
});
