import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@funfair/support/decode";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { loadSubmission } from "../../src/submission/load";
import { sourceName } from "../../src/submission/names";
import { readTree } from "../../src/submission/read-tree";
import { scratch } from "../support/cli";

const CODE = "// “Señor” – €\nexport function main(): void {}\n";
const bytes = strToU8(CODE);
const load = (files) => loadSubmission(scratch(files));
const texts = ({ files }) => files.map(({ name, text }) => [name, text]);

describe("ordinary files give the clean file's text", () => {
  const utf16 = Buffer.from(`\ufeff${CODE}`, "utf16le");
  const windows = "// \x93Se\xf1or\x94 \x96 \x80\r\nexport function main(): void {}\r\n";
  test.each([
    ["CRLF", { "Guess.ts": CODE.replaceAll("\n", "\r\n") }],
    ["a byte-order mark", { "Guess.ts": `\ufeff${CODE}` }],
    ["UTF-16", { "Guess.ts": utf16 }],
    ["big-endian UTF-16", { "Guess.ts": Buffer.from(utf16).swap16() }],
    ["UTF-16 with no mark", { "Guess.ts": utf16.subarray(2) }],
    ["Windows-1252", { "Guess.ts": Buffer.from(windows, "latin1") }],
    ["a wrapper folder", { "lab 3/src/Guess.ts": CODE }],
    [
      "debris",
      { "Guess.ts": CODE, "._Guess.ts": "\0", "__MACOSX/a.ts": "", "node_modules/b.ts": "" },
    ],
    ["a ZIP", { "a.zip": zipSync({ "src\\Guess.ts": bytes, "__MACOSX/._Guess.ts": bytes }) }],
    ["a ZIP in a ZIP", { "a.zip": zipSync({ "b.ZIP": zipSync({ "Guess-1.ts": bytes }) }) }],
    [
      "a padded ZIP",
      { "a.zip": Buffer.concat([zipSync({ "Guess.ts": bytes }), Buffer.alloc(70_000)]) },
    ],
    ["a setting", { "Guess.ts": CODE, "vitest.config.ts": "export default {};" }],
    ["an earlier hand-in", { "Guess.ts": CODE, "a.zip": zipSync({ "Guess.ts": strToU8("old") }) }],
  ])("%s", async (_, files) => {
    expect(texts(await load(files))).toEqual([["Guess", CODE]]);
  });

  test("any UTF-8 text decodes to itself", () => {
    const text = fc.string({ unit: "grapheme" }).filter((each) => !/[\0\ufeff]/.test(each));
    fc.assert(
      fc.property(text, (each) => decodeText(Buffer.from(each)) === each),
      { seed: 1 },
    );
  });

  test.each([
    "Pop1-2.java",
    "Pop1 (1).java",
    "Pop1 - Copy.java",
    "Pop1.java.txt",
    "a/Pop1.JAVA",
    "quillada_LATE_41_88_Pop1-1.java",
  ])("%s is named Pop1", (path) => expect(sourceName(path, [".java"])).toBe("Pop1"));
});

describe("what cannot be graded is named", () => {
  const problem = async (files) => (await load(files)).problems[0].message;
  const nest = (depth) =>
    depth === 0 ? bytes : zipSync({ [depth === 1 ? "G.ts" : "a.zip"]: nest(depth - 1) });

  test("an empty folder", async () => expect(await problem({})).toMatch(/There is no .* file\./));
  test("other files", async () => expect(await problem({ "a.pdf": "" })).toContain("only a.pdf"));
  test("a damaged ZIP", async () => expect(await problem({ "a.zip": "PK" })).toContain("damaged"));
  test("a RAR", async () => expect(await problem({ "a.rar": "" })).toContain("only ZIP"));
  test("deep nesting", async () =>
    expect(await problem({ "a.zip": nest(4) })).toContain("within 3"));
  test("a huge source file", async () => {
    expect(await problem({ "Guess.ts": " ".repeat(300_000) })).toContain("over 256 KB");
  });

  test("a ZIP that claims to be huge is not unpacked", async () => {
    const zip = Buffer.from(zipSync({ "Guess.ts": bytes }));
    zip.writeUInt32LE(2e9, zip.indexOf("PK\x01\x02") + 24);
    expect(await problem({ "a.zip": zip })).toContain("more than 500 MB");
  });

  test("a ZIP that claims to be small is not unpacked past its claim", async () => {
    const zip = Buffer.from(zipSync({ "Guess.ts": new Uint8Array(1e6) }));
    zip.writeUInt32LE(10, zip.indexOf("PK\x01\x02") + 24);
    expect(await problem({ "a.zip": zip })).toContain("damaged");
  });

  test("paths that leave the archive, and links, are refused; the rest is kept", async () => {
    const link = [bytes, { os: 3, attrs: 0o120777 << 16 }];
    const entries = { "..\\a.ts": bytes, "/b.ts": bytes, "C:/c.ts": bytes, "d.ts": link };
    const submission = await load({ "a.zip": zipSync({ ...entries, "Guess.ts": bytes }) });
    expect(texts(submission)).toEqual([["Guess", CODE]]);
    expect(submission.leftOut.map(({ path }) => path)).toEqual([
      "../a.ts",
      "/b.ts",
      "C:/c.ts",
      "d.ts",
    ]);
  });

  test("a link in a folder is not followed", async () => {
    const folder = scratch();
    symlinkSync(scratch({ "Guess.ts": CODE }), join(folder, "linked"), "junction");
    expect(await readTree(folder)).toMatchObject({ files: [], refused: [{ path: "linked" }] });
  });
});

test("names are read as UTF-8 when they are, else as code page 437, and composed", async () => {
  const zip = Buffer.from(zipSync({ "RenX.ts": bytes, "ZoeYY.ts": bytes }));
  const renamed = zip.toString("latin1").replaceAll("RenX", "Ren\x82").replaceAll("YY", "\xcc\x88");
  const tree = await readTree(join(scratch({ "a.zip": Buffer.from(renamed, "latin1") }), "a.zip"));
  tree.close();
  expect(tree.files.map(({ path }) => path)).toEqual(["René.ts", "Zoë.ts"]);
});

test("debris counts toward no limit of a ZIP", async () => {
  const debris = ["node_modules/a/b.js", "node_modules/c.js", "lab/.git/HEAD"];
  const files = Object.fromEntries([...debris, "lab/Guess.ts"].map((path) => [path, bytes]));
  const path = join(scratch({ "a.zip": zipSync(files) }), "a.zip");
  const tree = await readTree(path, { entries: 1, bytes: bytes.length });
  tree.close();
  expect(tree.files.map((file) => file.path)).toEqual(["lab/Guess.ts"]);
  await expect(readTree(path, { entries: 0, bytes: 1e6 })).rejects.toThrow(/more than 0 entries/);
});

test.each(["game.config.ts", "game-1.config.ts"])(
  "%s is the student's when it is imported",
  async (path) => {
    const { files } = await load({
      "Guess.ts": `import { MAX } from "./game.config.js";\n${CODE}`,
      [path]: 'export { MAX } from "./range.spec";',
      "range.spec.ts": "export const MAX = 100;",
      "Guess.test.ts": 'import "./Guess";',
    });
    expect(files.map(({ name }) => name)).toEqual(["Guess", "game.config", "range.spec"]);
  },
);
