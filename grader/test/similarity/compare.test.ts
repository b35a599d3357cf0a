import { expect, test } from "vitest";
import { copiesFound, copyOf, independentWorks } from "../../bench/similarity/planted";
import { compare } from "../../src/similarity/compare";
import { findMatches } from "../../src/similarity/matches";

const guess = await independentWorks("guess");
const few = guess.works.slice(0, 8);

const file = (text, name = "Main") => ({ path: `${name}.ts`, name, text });
const work = (id, text, more = {}) => ({
  id,
  language: "typescript",
  groups: [],
  wrongAnswers: [],
  files: () => [text].flat().map((each, at) => file(each, `Part${at}`)),
  ...more,
});
/** Code that shares no fingerprint with that of any other number. */
const code = (n, lines = 12) =>
  Array.from({ length: lines }, (_, at) => `a[${n}00${at}] = b * c + ${n}11${at};`).join("\n");
const others = (count, shared = "") =>
  Array.from({ length: count }, (_, n) => work(`other${n}`, `${shared}\n${code(100 + n)}`));
const pairsOf = async (works, given = []) => (await compare(works, given)).pairs;
const names = (pairs) => pairs.map(({ a, b }) => `${a} ${b}`);

test.each(["Renamed", "Comments and layout changed"])("%s, code is all there", async (disguise) => {
  const copy = await copyOf(few[0], disguise);
  expect(copy.files()[0].text.trim()).not.toBe(few[0].files()[0].text.trim());
  const [first] = await pairsOf([...few, copy], guess.given);
  expect(first).toMatchObject({ a: few[0].id, b: copy.id, identical: false });
  expect(first.code).toBeGreaterThan(0.95);
});

test("in a small class, copies under every disguise at once rank above all innocent pairs", async () => {
  expect(await copiesFound({ ...guess, works: few }, few.slice(0, 3), "All six")).toBe(3);
});

test("half of a small class who copy one program are all found", async () => {
  const ring = [1, 2, 3, 4].map((n) => work(`ring${n}`, `${code(1)} // ${n}`));
  const pairs = await pairsOf([...ring, ...others(4)]);
  expect(pairs).toHaveLength(6);
  expect(pairs.every(({ a, b }) => a.startsWith("ring") && b.startsWith("ring"))).toBe(true);
});

test("nine who copy one program in a class of thirty are not taken for the norm", async () => {
  const ring = Array.from({ length: 9 }, (_, n) =>
    work(`ring${n}`, `${code(1, 30)}\n${code(n + 2, 1)}`),
  );
  const pairs = await pairsOf([...ring, ...others(21)]);
  expect(pairs).toHaveLength(36);
  expect(pairs.at(-1).similarity).toBeGreaterThan(0.7);
});

test("each of a large ring in a large class is listed, with a few pairs each", async () => {
  const ring = Array.from({ length: 40 }, (_, n) => work(`ring${n}`, `${code(1, 60)} // ${n}`));
  const pairs = await pairsOf([...ring, ...others(400)]);
  expect(new Set(pairs.flatMap(({ a, b }) => [a, b]))).toEqual(new Set(ring.map(({ id }) => id)));
  expect(pairs.length).toBeLessThanOrEqual(8 * ring.length);
});

test("the starter, the handout's code and what much of the class has are no evidence", async () => {
  const shared = code(1, 30);
  expect(await pairsOf(others(2, shared))).toHaveLength(1);
  expect(await pairsOf(others(2, shared), [file(shared)])).toEqual([]);
  const handout = { path: "README.md", name: "README", text: `\`\`\`ts\n${shared}\n\`\`\`\n` };
  expect(await pairsOf(others(2, shared), [handout])).toEqual([]);
  expect(await pairsOf(others(10, shared))).toEqual([]);
  expect(await pairsOf([work("a", shared), work("b", shared)], [file(shared)])).toEqual([]);
});

test("identical files are named, however many students hand them in", async () => {
  const all = Array.from({ length: 30 }, (_, n) => work(`s${n}`, code(1)));
  const pairs = await pairsOf(all);
  expect(new Set(pairs.flatMap(({ a, b }) => [a, b])).size).toBe(30);
  expect(pairs.every(({ identical, similarity }) => identical && similarity === 1)).toBe(true);
  const partly = [work("a", [code(1, 200), code(2, 2)]), work("b", [code(3, 200), code(2, 2)])];
  expect(await pairsOf(partly)).toMatchObject([{ identical: false, identicalFiles: ["Part1.ts"] }]);
});

test("the members of a group are no pair, but each is one with an outsider", async () => {
  const members = ["a", "b"].map((id) => work(id, code(1), { groups: ["red"] }));
  expect(names(await pairsOf([...members, work("c", code(1))]))).toEqual(["a c", "b c"]);
});

test("the same unusual wording, typos and wrong answers each add to the evidence", async () => {
  const usual = { check: "intro", message: "It printed nothing." };
  const everyone = others(10, 'say("You receive a prize");').map((each) => ({
    ...each,
    wrongAnswers: [usual],
  }));
  const pairWith = async (text, wrong = []) => {
    const two = [2, 3].map((n) =>
      work(`s${n}`, `${code(1, 4)}\n${code(n)}\n${text}`, { wrongAnswers: [usual, ...wrong] }),
    );
    return (await pairsOf([...two, ...everyone]))[0];
  };
  const plain = await pairWith("// You receive a prize");
  expect(plain).toMatchObject({ wording: 0, typos: [], wrongAnswers: [] });
  const worded = await pairWith("// the purple walrus is hungry again");
  const misspelled = await pairWith("// recieve");
  const wrong = await pairWith("", [{ check: "total", message: "It said 41, not 42." }]);
  expect([misspelled.typos, wrong.wrongAnswers]).toEqual([["recieve"], ["total"]]);
  for (const pair of [worded, misspelled, wrong]) {
    expect(pair.similarity).toBeGreaterThan(plain.similarity);
  }
});

test("passages that changed places keep their numbers, and the starter's lines are not marked", async () => {
  const [one, two, starter] = [code(1, 3), code(2, 3), code(9, 3)];
  const side = (...parts) => ({ language: "typescript", files: [file(parts.join("\n"))] });
  const { discounted } = await compare([work("a", "")], [file(starter)]);
  const { a, b } = await findMatches(
    side(starter, one, two, "// my very own words"),
    side(starter, two, code(3, 1), one, "// my very own words"),
    new Set(discounted),
    [],
  );
  expect(a).toEqual([{ passages: { 4: 1, 5: 1, 6: 1, 7: 2, 8: 2, 9: 2 }, wording: [10] }]);
  expect(b).toEqual([{ passages: { 4: 2, 5: 2, 6: 2, 8: 1, 9: 1, 10: 1 }, wording: [11] }]);
});

test("a renamed Python program is found", async () => {
  const python = (id, text) => ({
    ...work(id, "", { language: "python" }),
    files: () => [{ path: "main.py", name: "main", text }],
  });
  const text = code(1).replaceAll(";", "");
  const works = [
    python("a", text),
    python("b", text.replaceAll("b", "total")),
    python("c", "x = 1"),
  ];
  expect(await pairsOf(works)).toMatchObject([{ a: "a", b: "b", code: 1 }]);
});
