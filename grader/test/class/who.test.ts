import { describe, expect, test } from "vitest";
import { deadlineNotices, withDeadline } from "../../src/class/lateness";
import { onPaper, programs, zip } from "./paper-class";

const canvasBook = (...rows) => ["Student,ID,SIS Login ID,Section,Guess (7)", ...rows].join("\n");
const CLASS = canvasBook("Ada Quill,1,ada,A,", "Bo Reed,2,bo,A,", "Cy Salt,3,cy,A,");
const each = (pattern) => ["ada", "bo"].map((name) => pattern.replaceAll("@", name));

describe("numbers in a name are not taken for Canvas's", () => {
  test.each([
    "@_20261002_2359_lab.zip",
    "@_2026_10_02_lab.ts",
    "@_10_02_2026_lab.ts",
    "@_261002_2359_lab.ts",
    "@_101_3000_lab.ts",
    "lab_3_1_@.ts",
    "hw3_2026_10_02/@/Guess.ts",
    "cs_101_5500_fall/@/Guess.ts",
  ])("%s", async (pattern) => {
    const { system, handIns } = await onPaper(programs(...each(pattern)));
    expect([system, handIns.length]).toEqual(["plain folders", 2]);
  });

  test("a Canvas download in a dated folder is still one", async () => {
    const files = programs(
      "hw3_2026_10_02/a_101_900_Guess.ts",
      "hw3_2026_10_02/b_102_901_Guess.ts",
    );
    const { who, handIns } = await onPaper(files);
    expect(who).toEqual(["101", "102"]);
    expect(handIns[0]).toMatchObject({ prefix: "a_101_900_", serial: 900 });
  });
});

describe("a folder of students is no student", () => {
  const inFolders = (folders) => programs(...folders.split(" ").map((it) => `${it}/Guess.ts`));

  test.each([
    ["ada bo late/cy", "ada bo cy"],
    ["ada bo tardy/cy", "ada bo tardy?"],
    ["ada bo late", "ada bo late?"],
    ["ada bo/lab3/src cy/cy-guess", "ada bo cy"],
    ["ada/one bo/two", "ada bo"],
    ["ada/v1 ada/v2 bo", "ada bo"],
    ["red/ada red/bo blue/cy", "ada bo cy"],
    ["ada red/bo red/cy", "ada red?"],
    ["ada bo late/ada", "ada bo late/ada"],
    ["late/ada/lab3", "ada"],
    ["4101 4102 late/4103", "4101 4102 4103"],
  ])("%s gives %s", async (folders, who) => {
    expect((await onPaper(inFolders(folders))).who.join(" ")).toBe(who);
  });

  test.each(["ada bo tardy/cy", "ada red/bo red/cy", "ada/one bo cy/two"])(
    "the gradebook settles %s",
    async (folders) => {
      const { who, rows } = await onPaper(inFolders(folders), CLASS);
      expect([who.join(" "), rows.length]).toEqual(["ada bo cy", 3]);
    },
  );

  test("Guess.ts beside students' files is nobody's, and beside its helpers is one program", async () => {
    expect((await onPaper(programs("guess.ts", "ada.ts", "bo.ts"))).who).toEqual([
      "ada",
      "bo",
      "guess?",
    ]);
    expect((await onPaper(programs("guess.ts", "ada.ts"))).who).toEqual(["dl?"]);
    const withHelper = { "ada/Main.java": "main() { new Dice(); }", "ada/Dice.java": "print" };
    expect((await onPaper(withHelper)).who).toEqual(["ada"]);
  });

  test("two downloads in one folder are read as one class, and that is said", async () => {
    const [first, second] = [
      programs("a_101_900_Guess.ts", "b_102_901_Guess.ts"),
      programs("c_103_902_Guess.ts", "a_101_903_Guess.ts"),
    ];
    const { who, notices, handIns } = await onPaper({ "x.zip": zip(first), "y.zip": zip(second) });
    expect(who).toEqual(["101", "102", "103"]);
    expect(handIns[0].serial).toBe(903);
    expect(notices[0].problem).toContain("2 folders (x, y)");
    const plain = { "x.zip": zip(inFolders("ada bo")), "y.zip": zip(inFolders("cy di")) };
    expect((await onPaper(plain)).who).toEqual(["ada", "bo", "cy", "di"]);
  });

  test("of two versions with no times, neither is taken for the newer", async () => {
    const at = (folder, who) => `${folder}/${who}_assignsubmission_file/Guess.ts`;
    const files = programs(at("x", "Ada_1"), at("x", "Bo_2"), at("y", "Ada_1"), at("y", "Cy_2"));
    expect((await onPaper(files)).who).toEqual(["1?", "Bo_2", "Cy_2"]);
  });

  test("a system's download among plain folders is listed", async () => {
    const files = {
      ...inFolders("ada bo cy"),
      ...programs("more/d_104_900_Guess.ts", "more/e_105_901_Guess.ts"),
    };
    const { who, strays } = await onPaper(files);
    expect(who).toEqual(["ada", "bo", "cy"]);
    expect(strays[0].reason).toContain("Canvas download within");
  });
});

describe("a Canvas group with a number in its name", () => {
  const files = programs("team_101_4101_88231_Guess.ts", "reedbo_102_9002_Guess.ts");

  test("is read by the gradebook's ids", async () => {
    const { rows, filled } = await onPaper(
      files,
      canvasBook("Ada Quill,4101,,A,", "Bo Reed,102,,A,"),
    );
    expect(rows).toEqual(["Ada Quill,4101,,A,10", "Bo Reed,102,,A,10"]);
    expect(filled.groups).toMatchObject([{ member: "Ada Quill" }]);
  });

  test.each([undefined, canvasBook("Ada Quill,4101,,A,", "Cy Salt,101,,A,")])(
    "waits when both readings fit",
    async (book) => {
      const { who, notices } = await onPaper(files, book);
      expect(who).toEqual(["102", "4101?"]);
      expect(notices[0].problem).toContain("could also be 101");
    },
  );
});

describe("Moodle's groups", () => {
  const blind = (...groups) =>
    [
      "Identifier,Group,Grade,Last modified (grade)",
      ...groups.map((group, at) => `Participant ${17 + at},${group},,-`),
    ].join("\n");
  const handedIn = (name) => programs(`${name}_17_assignsubmission_file/Guess.ts`);

  test.each([
    ["Bits amp; Bytes", "Other", "Bits & Bytes"],
    ["Lab 1Team 2", "Lab 1 Team 2", "Lab 1/Team 2"],
    ["Team C++", "Team C#", "Team C++"],
    ["Team A", "Team-A", "Team_A"],
  ])("%s is not %s, but %s", async (name, other, own) => {
    const { rows } = await onPaper(handedIn(name), blind(other, own));
    expect(rows).toEqual([`Participant 18,${own},10,-`]);
  });

  test.each([
    ["Night Owls", blind("Other"), /may be a group/],
    ["AB", blind("A/B", "A:B"), /names the groups "A\/B" and "A:B" alike/],
    [
      "Team Red",
      "Identifier,Full name,Grade,Last modified (grade)\nParticipant 17,Al Red,,-",
      /Al Red/,
    ],
  ])("%s goes to no one", async (name, book, reason) => {
    const { rows, filled } = await onPaper(handedIn(name), book);
    expect(rows).toEqual([]);
    expect(filled.leftOut[0].reason).toMatch(reason);
  });
});

describe("Gradescope", () => {
  const exported = (...people) => ({
    ...programs(...people.map((_, at) => `submission_${at}/Guess.ts`)),
    "submission_metadata.yml": people
      .map(
        ([name, sid, time = "2026-10-02 03:59:59.9 Z"], at) =>
          `submission_${at}:\n  :submitters:\n  - :name: ${name}\n    :sid: ${sid}\n    :email: ${name}@u.edu\n  :created_at: ${time}\n`,
      )
      .join(""),
  });

  test.each(["N/A", "'123'"])("keeps two students whose number is %s apart", async (sid) => {
    const { who } = await onPaper(exported(["ada", sid], ["bo", sid], ["cy", 7]));
    expect(who).toEqual(["7", "ada@u.edu", "bo@u.edu"]);
  });

  test("has its times compared in the course's zone, and says which it assumed", async () => {
    const download = await onPaper(exported(["ada", 1], ["bo", 2, "2026-10-01 21:00:00.0 -07:00"]));
    const late = (zone) => withDeadline(download, "2026-10-01", zone).map((it) => it.late);
    expect(late("America/New_York")).toEqual([false, true]);
    expect(late("UTC")).toEqual([true, true]);
    expect(() => late("New York")).toThrow(/not the name of a time zone/);
    expect(deadlineNotices(download.handIns, "2026-10-01")[0].problem).toMatch(
      /this machine's time zone, \w+/,
    );
    expect(deadlineNotices(download.handIns, "2026-10-01", "UTC")).toEqual([]);
  });
});

test.each(["301-77_", ""])(
  "Brightspace's names may be joined by underscores (%s)",
  async (start) => {
    const at = (day, file) => `${start}A0123_Ada Quill_Oct ${day}, 2026 1158 PM_${file}`;
    const { system, handIns } = await onPaper(
      programs(at(1, "Old.ts"), at(2, "Guess.ts"), at(2, "my_dice.ts")),
    );
    expect(system).toBe("Brightspace");
    expect(handIns).toMatchObject([
      {
        name: "Ada Quill",
        logins: ["A0123"],
        time: "2026-10-02T23:58:00",
        files: [{ path: "Guess.ts" }, { path: "my_dice.ts" }],
      },
    ]);
  },
);

test("Blackboard's usernames are cut by the gradebook, and two assignments are not mixed", async () => {
  const at = (start, day) => `${start}_attempt_2026-10-0${day}-10-00-00`;
  const book = "Username,Lab |1\ns_ada,\ns_bo,";
  const files = programs(`${at("Lab_s_ada", 1)}_Guess.ts`, `${at("Lab_s_bo", 1)}_Guess.ts`);
  expect((await onPaper(files, book)).who).toEqual(["s_ada", "s_bo"]);
  const mixed = {
    ...files,
    [`${at("Lab_s_ada", 1)}.txt`]: "Name: Ada (s_ada)",
    [`${at("Quiz_s_ada", 2)}.txt`]: "Name: Ada (s_ada)",
  };
  expect((await onPaper(mixed)).who).toEqual(["s_ada?", "s_bo"]);
});

test("Classroom 50's download is read with its scores.csv", async () => {
  const root = "cs101-guess_submissions_2026_10_02_T_14_30_45";
  const { system, handIns, strays, notices } = await onPaper({
    ...programs(...each(`${root}/cs101-guess-@/Guess.ts`)),
    [`${root}/scores.csv`]:
      "username,first_name,last_name,email,datetime,late\nada,Ada,Quill,a@u.edu,2026-10-01T23:58:07Z,true\ncy,Cy,Salt,,,",
  });
  expect([system, strays]).toEqual(["Classroom 50", []]);
  expect(handIns).toMatchObject([
    {
      id: "ada",
      name: "Ada Quill",
      logins: ["a@u.edu", "ada"],
      late: true,
      time: "2026-10-01T23:58:07Z",
    },
    { id: "bo", late: false },
  ]);
  expect(notices).toMatchObject([{ about: "cy" }]);
});
