import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { likeCases } from "../../src/desk/like-cases";
import { reviewRows } from "../../src/desk/queue";
import { classFolder, copyOf, sitAt } from "./at-desk";

describe("a score", () => {
  it("moves on to the next that waits, and reaches the files with who gave it", async () => {
    const folder = await classFolder(["1", "2", "3"]);
    const ada = sitAt(folder);
    expect((await ada.score("2", "50%")).place).toMatchObject({ student: "3" });
    expect((await ada.score("3", "3", { comment: "5" })).place).toMatchObject({ student: "1" });
    expect((await ada.score("1", "0", { comment: "=1+1\nSo" })).place).toHaveProperty("summary");
    await ada.score("1", "0", { check: "intro" });
    expect(ada.marks()).toEqual({ 1: 0, 2: 2.5, 3: 4 });
    await folder.run();
    expect((await folder.run()).marks).toEqual(ada.marks());
    expect(sitAt(folder).desk.record.decisions.size).toBe(4);
    expect(folder.rows()[0].status).toMatch(/^settled \(Ada, \d{4}-\d\d-\d\d\)$/);
  });

  it.each(["4", "-1", "good", ""])("of '%s' is refused, and nothing is saved", async (score) => {
    const ada = sitAt(await classFolder(["1"]));
    await expect(ada.score("1", score)).rejects.toThrow(/not a score from 0 to 3|nothing to save/);
    expect(ada.desk.record.changes.size).toBe(0);
  });

  it("is refused for source that the marker did not see", async () => {
    const ada = sitAt(await classFolder(["1"]));
    await expect(ada.score("1", "3", { source: "src-0" })).rejects.toThrow(/no longer the work/);
  });

  it("goes to the ticked like cases that are still open, and is undone for them all", async () => {
    const ada = sitAt(await classFolder(["1", "2", "3", "4"]));
    await ada.score("4", "0");
    const paper = ada.desk.papers.get("1");
    const like = likeCases(ada.desk, paper, paper.judged.result.checks[1]);
    expect(like.map((each) => each.paper.person.id)).toEqual(["2", "3"]);
    await ada.score("1", "2", { also: ["2", "4"] });
    expect(ada.marks()).toEqual({ 1: 3, 2: 3, 3: "held", 4: 1 });
    await ada.undo();
    expect(ada.marks()).toEqual({ 1: "held", 2: "held", 3: "held", 4: 1 });
  });

  it("can be changed in review.csv, and never overwrites one from there that was not seen", async () => {
    const folder = await classFolder(["1", "2"]);
    const ada = sitAt(folder);
    await ada.score("1", "1");
    await folder.run();
    await folder.save(folder.rows().map((row) => ({ ...row, score: "2" })));
    ada.desk.catchUp();
    expect(ada.marks()).toEqual({ 1: 3, 2: 3 });
    expect((await ada.score("2", "0", { seen: [] })).place).toMatchObject({ student: "2" });
    expect(ada.marks()).toEqual({ 1: 3, 2: "held" });
  });
});

describe("a comment", () => {
  it("costs each student once, is changed for everyone, and shows under its line", async () => {
    const folder = await classFolder(["1", "2", "3"]);
    const ada = sitAt(folder);
    await ada.score("1", "3", { also: ["2", "3"] });
    await ada.comment("1", "Name it", { deduction: "-1", line: 1 });
    await ada.comment("1", "Name it", { deduction: "1", line: 2 });
    await ada.comment("2", "", { reuse: ada.desk.record.standing("wording")[0].comment });
    expect(ada.marks()).toEqual({ 1: 3, 2: 3, 3: 4 });
    await ada.reword("Name <it>", "1,5");
    expect((await folder.run()).marks).toEqual({ 1: 2.5, 2: 2.5, 3: 4 });
    const page = (id) => readFileSync(join(folder.path, "feedback", `zoe-${id}.html`), "utf8");
    expect(page(1)).toMatch(/int a;<\/span><small[^>]*><b[^>]*>−1.5<\/b> <bdi>Name &#60;it&#62;/);
    expect(page(3)).not.toContain("Name &#60;it");
    await ada.reword("Name it", "9");
    expect(ada.marks()).toEqual({ 1: 0, 2: 0, 3: 4 });
  });

  it("is set aside, with a notice, when the student hands in other source", async () => {
    const folder = await classFolder(["1"]);
    await sitAt(folder).comment("1", "Name it", { deduction: "1", line: 1 });
    const { results, said } = await folder.run({ ids: ["1"], text: "int count;" });
    expect(results.students[0].mark).toBe(1);
    expect(said).toContain("1 comment is about other source");
  });

  it.each([{ line: 4 }, { deduction: "lots" }, { deduction: "+1" }, { text: " " }])(
    "with %o is refused",
    async (fields) => {
      const ada = sitAt(await classFolder(["1"]));
      await expect(ada.comment("1", "Fine", fields)).rejects.toThrow(
        /no line|not a number|no words/,
      );
    },
  );
});

it("any run of steps is undone one by one, even after a restart", async () => {
  const start = await classFolder(["1", "2"]);
  const step = fc.tuple(fc.nat(4), fc.constantFrom("1", "2"), fc.nat(2));
  const seen = ({ desk }) =>
    [...desk.papers.values()].map(({ marked: { mark, marked, comments = [] }, held }) => [
      [mark, held, marked],
      comments.map(({ text }) => text).sort(),
    ]);
  const property = fc.asyncProperty(fc.array(step, { minLength: 6 }), async (steps) => {
    const folder = copyOf(start);
    const ada = sitAt(folder);
    const states = [];
    for (const [kind, student, n] of steps) {
      const before = seen(ada);
      const { record } = ada.desk;
      const ids = (what) => record.standing(what, student).map(({ id }) => id);
      const pinned = ada.desk.papers.get(student).marked.comments?.[0]?.id ?? [];
      const actions = [
        () => ada.score(student, n),
        () => ada.comment(student, `Comment ${n}`, { deduction: n / 4 }),
        async () => ada.reword("Changed", n / 4),
        () => ada.send({ do: "unpin", student, seen: pinned }),
        () => ada.send({ do: "withdraw", student, seen: ids("decision") }),
      ];
      const saved = record.steps.size;
      await actions[kind]().catch(() => {});
      if (record.steps.size > saved) states.push(before);
    }
    const again = sitAt(folder);
    await expect(sitAt(folder, "Bo").undo()).rejects.toThrow("Bo has nothing to undo");
    for (const state of states.reverse()) {
      await again.undo();
      expect(seen(again)).toEqual(state);
    }
    await expect(again.undo()).rejects.toThrow("nothing to undo");
  });
  await fc.assert(property, { seed: 12, numRuns: 12 });
});

it("shares are even, cover the class once, and stay put when a late batch comes", async () => {
  const folder = await classFolder(["b", "d", "f", "h"]);
  const shares = () =>
    [1, 2].map((number) =>
      reviewRows(sitAt(folder, "Ada", { number, of: 2 }).desk).map(({ to }) => to.student),
    );
  expect(shares().join(" ")).toBe("b,f d,h");
  await folder.run({ ids: ["a"], download: "late" });
  expect(shares().join(" ")).toBe("a,b,f d,h");
});
