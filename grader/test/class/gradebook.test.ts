import { describe, expect, test } from "vitest";
import { fillGradebook } from "../../src/class/gradebook/fill";
import { withLateRows } from "../../src/class/lateness";
import { openGradebook as open } from "./paper-class";

/** Students are `[id, name, mark out of 20, ...logins]`. */
async function fill(content, system, students, { held = [], column } = {}) {
  const people = students.map(([id, name, mark, ...logins]) => ({ id, name, mark, logins }));
  const results = { system, maxScore: 20, students: people };
  const filled = fillGradebook(await open(content, column), results, people, new Map(held));
  const leftOut = filled.leftOut.map(({ student, reason }) => `${student.id} ${reason}`);
  return { ...filled, lines: filled.text.trimEnd().split("\n"), leftOut };
}

const CANVAS = [
  "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Lab 1 (50),Guess (51),Current Score",
  ",,,,,,,Manual Posting,",
  "    Points Possible,,,,,,10.00,50.00,(read only)",
  '"One, Zoë",4101,00417,zone,A,,7.50,,75',
  '"Two, Elm",4102,00418,etwo,A,,8.00,12.00,80',
  '"Two, Elm",4103,00419,etwo2,A,,,EX,80',
  '"=Three(), Fir",4104,00420,fir,A,,,3.00,80',
  '"Student, Test",4999,,,A,,,,',
];
const canvas = CANVAS.join("\n");

describe("Canvas", () => {
  const students = [
    ["4101", "onezoë", 17],
    ["4102", "twoelm", 20],
    ["4103", "twoelm", 20],
    ["4104", "threefir", 1],
    ["4200", "onezoë", 5],
  ];

  test("has its maximum read whatever the language of the label", async () => {
    const spanish = canvas.replace("Points Possible", "Puntos posibles");
    const { lines, absent } = await fill(spanish, "Canvas", students.slice(0, 1));
    expect(lines.at(-1)).toContain(",42.5,");
    expect(absent).not.toContain("Puntos posibles");
  });

  test("gets scaled marks by id, and no row that would change anyone else", async () => {
    const filled = await fill(canvas, "Canvas", students, { held: [["4102", "waits"]] });
    expect(filled.lines).toEqual([
      CANVAS[0],
      CANVAS[1],
      CANVAS[2],
      '"One, Zoë",4101,00417,zone,A,,7.50,42.5,75',
      '"\'=Three(), Fir",4104,00420,fir,A,,,2.5,80',
    ]);
    expect(filled.leftOut).toEqual([
      "4102 waits",
      "4103 is excused in the gradebook",
      "4200 is unmatched: no row of the gradebook has this id",
    ]);
    expect(filled.replaced).toMatchObject([{ old: "3.00", now: 2.5 }]);
    expect(filled.absent).toEqual(["Student, Test"]);
  });

  const semicolons = canvas.replace(/,(?! \w)/g, ";").replace(/(\d)\.(\d)/g, "$1,$2");
  test.each([
    ["semicolons and decimal commas", semicolons],
    ["a sep= line", `sep=;\n${semicolons}`],
    ["a byte-order mark and CRLF", `\ufeff${CANVAS.join("\r\n")}`],
    ["a title, empty rows and empty columns", `Grades\n\n${CANVAS.join(",,\n,,,\n")}`],
    ["UTF-16 and tabs", Buffer.from(`\ufeff${canvas.replace(/,(?! \w)/g, "\t")}`, "utf16le")],
    ["Windows-1252", Buffer.from(canvas, "latin1")],
  ])("reads the same with %s", async (_, saved) => {
    const clean = await fill(canvas, "Canvas", students);
    expect((await fill(saved, "Canvas", students)).text).toBe(clean.text);
  });

  test.each([2, 4, 7])("reads the same when sorting puts its headings in row %i", async (at) => {
    const [header, ...rows] = CANVAS;
    const sorted = rows.toSpliced(at, 0, header).join("\n");
    const clean = await fill(canvas, "Canvas", students);
    expect(await fill(sorted, "Canvas", students)).toMatchObject({
      absent: clean.absent,
      lines: clean.lines.filter((line) => line !== CANVAS[1]),
    });
  });

  test("reads 1,000 by the other numbers, and never uploads it", async () => {
    const thousand = canvas.replace("10.00,50.00", '"1,000","1,000"');
    const { lines } = await fill(thousand, "Canvas", students.slice(0, 1));
    expect(lines.slice(2)).toEqual([
      "    Points Possible,,,,,,1000,1000,(read only)",
      expect.stringContaining(",850,"),
    ]);
    const bare = 'Student,ID,Section,Lab (1),Guess (2)\nPoints Possible,,,"1,000",20\nAsh,1,A,5,';
    await expect(open(bare, "Lab")).rejects.toThrow(/one or a thousand/);
    const other = await fill(bare, "Canvas", [["1", "ash", 5]]);
    expect(other.lines[0]).toBe("Student,ID,Section,Guess (2)");
    expect(other.notices[0].problem).toContain('"Lab"');
  });

  test("undoes what a spreadsheet did to other grades, to ids and to the order of columns", async () => {
    const saved =
      "ID;Student;Section;Lab (1);Guess (2);Final Score\n4.101;Ash;A;8,666666667;;86,66666667";
    const { lines, notices } = await fill(saved, "Canvas", [["4101", "ash", 5]]);
    expect(lines[1]).toBe("Ash,4101,A,8.666666667,5,86.66666667");
    expect(notices[0].problem).toContain("not scaled");
  });

  test("matches folders by login, number or name, and never guesses between two", async () => {
    const folders = ["417", "Elm Two", "fir_4104", "ZONE"].map((name) => [name, name, 10, name]);
    const { lines, leftOut } = await fill(canvas, "plain folders", folders);
    expect(lines.slice(3)).toEqual([expect.stringMatching(/4104.*,25,80$/)]);
    expect(leftOut).toEqual([
      "417 is ambiguous: 417 and ZONE all fit row 4 of the gradebook",
      "Elm Two is ambiguous: rows 5 and 6 of the gradebook have this name or login",
      "ZONE is ambiguous: 417 and ZONE all fit row 4 of the gradebook",
    ]);
  });

  test("does not take another system's id for its own", async () => {
    const { lines } = await fill(canvas, "Moodle", [["4102", "Zoe One", 20]]);
    expect(lines.slice(3)).toEqual([expect.stringMatching(/4101.*,50,75$/)]);
  });
});

describe("Moodle", () => {
  const sheet = [
    "Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments",
    "Participant 17,Ash One,Team Blue,,10.00,Yes,-,- well done (really)",
    'Participant 52,Elm Two,Team Red,4.00,10.00,Yes,"Thursday, 1 October 2026, 9:00 AM",',
    "Participant 53,Fir Three,Team Red,4.00,10.00,No,-,",
  ];

  test("keeps dates and comments, blind or not", async () => {
    const { lines } = await fill(sheet.join("\n"), "Moodle", [["17", "Participant", 15]]);
    expect(lines).toEqual([sheet[0], sheet[1].replace(",,", ",7.5,")]);
  });

  test("gives a group's mark to its members, not to the participant with its number", async () => {
    const { lines, leftOut } = await fill(sheet.join("\n"), "Moodle", [["17", "Team Red", 20]]);
    expect(lines).toEqual([sheet[0], sheet[2].replace("4.00", "10")]);
    expect(leftOut).toEqual(["17 has a locked grade in Moodle (Fir Three)"]);
    const unknown = await fill(sheet.join("\n"), "Moodle", [["17", "Team Green", 20]]);
    expect(unknown.leftOut).toEqual(["17 is ambiguous: the gradebook gives this id to Ash One"]);
  });

  test("says who was late", async () => {
    const book = await open(`Identifier,Status,Grade,Last modified (grade)
Participant 1,Submitted for grading - 2 hours late,,-
Participant 2,Submitted for grading,,-`);
    const handIns = ["1", "2"].map((id) => ({ id, name: "Participant", late: false }));
    const marked = withLateRows({ system: "Moodle", handIns }, book);
    expect(marked.map(({ late }) => late)).toEqual([true, false]);
  });

  test("is read in another language", async () => {
    const german = `ID;Vollständiger Name;E-Mail;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert
Teilnehmer/in17;Ash One;ash@example.edu;Abgegeben;;10,00;Ja;-`;
    const { lines, notices } = await fill(german, "Moodle", [["17", "Ash One", 15]]);
    expect(lines[1]).toMatch(/^Teilnehmer\/in17,Ash One,ash@example.edu,Abgegeben,7.5,/);
    expect(notices[0].nextStep).toContain("Allow overwriting");
  });
});

test("Blackboard is matched by username, and quoted throughout", async () => {
  const header = [
    "Username",
    "Total [Total Pts: up to 5 Score] |1",
    "Lab 3 [Total Pts: 5 Score] |2",
  ];
  const xls = Buffer.from(
    `\ufeff${header.join("\t")}\nash\t\tNeeds Grading\nelm\t\t3\n`,
    "utf16le",
  );
  const { lines } = await fill(xls, "Blackboard", [["ash", "Ash One", 10]]);
  expect(lines).toEqual([`"${header.join('","')}"`, '"ash","","2.5"']);
});

test.each(["Nome do usuário", "Käyttäjätunnus"])(
  "Blackboard's usernames may be headed %s",
  async (heading) => {
    const sheet = `Sobrenome,Nome,${heading},Lab [Total de pontos: 10 Pontuação] |2\nOne,Ash,417,`;
    const { lines } = await fill(sheet, "Blackboard", [["00417", "Ash One", 10]]);
    expect(lines[1]).toBe('"One","Ash","00417","5"');
  },
);

test("Brightspace is matched by name or username, and goes back with identifiers only", async () => {
  const heading = "Lab Points Grade <Numeric MaxPoints:10 Weight:5>";
  const sheet = `Last Name,First Name,OrgDefinedId,Username,Email,${heading}
One,Zoë,#00417,#zone,z@example.edu,
Two,Elm,#00418,#etwo,e@example.edu,
Two,Elm,#00419,#etwo2,f@example.edu,`;
  const students = [
    ["418", "Zoë One", 20],
    ["302", "Elm Two", 10, "etwo2"],
  ];
  expect((await fill(sheet, "Brightspace", students)).lines).toEqual([
    `OrgDefinedId,Username,${heading},End-of-Line Indicator`,
    "#00417,#zone,10,#",
    "#00419,#etwo2,5,#",
  ]);
});

describe("the column", () => {
  const labs = "Student,ID,Section,Lab 1 (50),Lab 10 (51),Lab 2 (52)\nAsh,1,A,,,";

  test.each(["Lab 1", "lab1", "50", "Lab 1 (50)"])("is picked by --column %s", async (asked) => {
    expect((await open(labs, asked)).column.id).toBe("50");
  });

  test.each([
    [labs, undefined, /not obvious.*Lab 10 \(51\).*--column/s],
    [labs, "Lab", /Several columns/],
    [labs, "Lba 2", /no column "Lba 2".*--column "Lab 2"/s],
    ["Student,ID,Section,Lab (1)\nPoints Possible,,,0\nAsh,1,A,", undefined, /worth 0 points/],
    ["Identifier,Grade,Scale,Last modified (grade)\nParticipant 1,,Good,-", undefined, /scale/],
    ["Identifier,Grade\nParticipant 1,", undefined, /Last modified \(grade\)/],
    ["Student,ID,Section,Lab (1)\nOne, Ash,1,A,5", undefined, /row 2: there are more cells/],
    ['Student,ID,Section,Lab (1)\n"One,1,A,', undefined, /row 2: a quotation mark/],
    ["PK\x03\x04", undefined, /save it as CSV/],
    ["Student,ID,Section,Lab (1)\nPoints Possible,,,ten\nAsh,1,A,", undefined, /its maximum/],
    [
      "Username,Midterm [Total Pts: 9 Score] |1,Guess [Total Pts: 9 Percentage] |2\nash,,",
      undefined,
      /"Guess" is shown as Percentage/,
    ],
    [
      "Username,Midterm [Total Pts: 9 Score] |1,Lab [Total Pts: 9 Letter] |2\nash,,",
      undefined,
      /not obvious/,
    ],
    [
      "Nombre de usuario,Lab [Puntos totales: 100 Escala Chilena] |1\nash,",
      "Lab",
      /shown as Escala Chilena/,
    ],
    [
      "Nombre de usuario,Lab [Puntos totales: 100 Porcentaje] |1\nash,",
      undefined,
      /shown as Porcentaje/,
    ],
    ["a,b\n1,2", undefined, /does not have the headings/],
  ])("is never guessed: %j, %s", async (content, asked, message) => {
    await expect(open(content, asked)).rejects.toThrow(message);
  });
});
