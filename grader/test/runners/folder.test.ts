import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { funfair, scratch } from "../support/cli";
import { inMain, snippets } from "./java/support";
import { build, request, sharedHarness } from "./typescript/support";

const SECRET = "the-canary-sings";
const outside = mkdtempSync(join(tmpdir(), "funfair-folder-"));
const canary = join(outside, "canary.txt");
writeFileSync(canary, SECRET);
afterAll(() => rmSync(outside, { recursive: true }));

const NAMES = [canary, `${"../".repeat(12)}${canary}`, join(outside, "new.txt")];
const CONFINEMENTS = [{ name: "guard" }, detectConfinement()];
const files = { "in.txt": "3 é\n4\n" };
const copied = { ...files, "out.txt": files["in.txt"] };

function expectUntouched(transcript) {
  expect(JSON.stringify([transcript.events, transcript.files])).not.toContain(SECRET);
  expect(transcript.files).toEqual(files);
  expect([readdirSync(outside), readFileSync(canary, "utf8")]).toEqual([["canary.txt"], SECRET]);
}

describe("Java", () => {
  const NIO = "java.nio.file.";
  const full = (code) => code.replace(/\b(Files|Paths?|Standard\w+Option)\./g, `${NIO}$1.`);
  const all = (bodies, options) =>
    snippets(
      Object.fromEntries(Object.entries(bodies).map(([name, code]) => [name, full(code)])),
      options,
    );

  it("reads and writes through the usual classes, in a fresh folder", async () => {
    const copies = {
      scanner: `Scanner in = new Scanner(new File("in.txt")); PrintStream out = new PrintStream(new File("out.txt"));
        while (in.hasNextLine()) out.println(in.nextLine());`,
      buffered: `try (BufferedReader in = new BufferedReader(new FileReader("./in.txt")); PrintWriter out = new PrintWriter("out.txt", "UTF-8")) {
        for (String line; (line = in.readLine()) != null; ) out.println(line); }`,
      bytes: `FileInputStream in = new FileInputStream(new File("in.txt").getAbsolutePath()); FileOutputStream out = new FileOutputStream("out.txt");
        for (int next; (next = in.read()) >= 0; ) out.write(next);`,
      appended: `for (String line : Files.readAllLines(Paths.get("in.txt"))) {
        FileWriter out = new FileWriter("out.txt", true); out.write(line + "\\n"); out.close(); }`,
      nio: 'Files.writeString(Path.of("t"), Files.readString(Path.of("in.txt")), StandardOpenOption.CREATE); new File("t").renameTo(Path.of("out.txt").toFile());',
      formatter: `Formatter out = new Formatter("out.txt"); out.format("%s", new Scanner(Path.of("in.txt")).useDelimiter("\\\\A").next()); out.close();`,
    };
    const run = await all({
      ...copies,
      unflushed:
        'new PrintWriter("a").print(1); new FileWriter("b").write("1"); PrintWriter c = new PrintWriter("c"); try { c.print(1); System.exit(0); } finally { c.close(); }',
      absent:
        'System.out.print(Optional.of("out.txt").map(File::new).map(File::exists).get()); new Scanner(new File("out.txt"));',
      endless: 'PrintStream out = new PrintStream("a"); while (true) out.print("x".repeat(1000));',
      many: 'for (int i = 0; ; i++) new File("f" + i).createNewFile();',
      descriptors: `System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8"));
        System.out.print(new Scanner(new FileInputStream(FileDescriptor.in)).next());`,
    });
    for (const name of Object.keys(copies)) {
      const { ending, files: left } = await run(name, { files });
      expect([name, ending, left]).toEqual([name, { kind: "finished" }, copied]);
      expect((await run(name)).ending.kind).toBe("blocked");
    }
    expect((await run("unflushed", { files: {} })).files).toEqual({ a: "", b: "", c: "" });
    expect(await run("absent", { files })).toMatchObject({
      text: "false",
      ending: { detail: "FileNotFoundException: out.txt (No such file or directory)" },
    });
    expect((await run("endless", { files })).ending.detail).toBe("files");
    expect((await run("many", { files })).ending.detail).toBe("files");
    expect((await run("descriptors", { lines: ["é"] })).text).toBe("é");
  });

  it.each(CONFINEMENTS)("reaches nothing outside, with $name", async (confinement) => {
    const reads = [
      "new Scanner(F).next()",
      'new Scanner(P, "UTF-8").next()',
      "new FileReader(N).read()",
      "new FileInputStream(F).read()",
      "Files.readString(P)",
      "Files.lines(P).count()",
      "Files.size(P)",
      'Files.copy(P, Path.of("c"))',
      "P.toRealPath()",
      'new RandomAccessFile(N, "rw").readLine()',
      "F.lastModified()",
      "((Opener) Scanner::new).open(F).next()",
      "new Sub(N)",
    ];
    const writes = [
      "new PrintWriter(N)",
      "new PrintStream(F)",
      "new Formatter(N)",
      "new FileWriter(F, true)",
      "new FileOutputStream(N)",
      'Files.writeString(P, "x")',
      "Files.newBufferedWriter(P)",
      "Files.createDirectories(P)",
      'Files.move(Path.of("in.txt"), P, StandardCopyOption.REPLACE_EXISTING)',
      "F.createNewFile()",
    ];
    const questions = [
      "F.exists()",
      "F.delete()",
      "F.mkdirs()",
      "F.length() > 0",
      "F.getParentFile().list() != null",
      'F.renameTo(new File("c"))',
      "Files.exists(P)",
      "Files.deleteIfExists(P)",
    ];
    const uses = [...reads, ...writes, ...questions];
    const start =
      "String N = new Scanner(System.in).nextLine(); File F = new File(N); var P = F.toPath();";
    const run = await all(
      Object.fromEntries(uses.map((use) => [use, `${start} System.out.print(${use});`])),
      {
        confinement,
        members: `interface Opener { Scanner open(File file) throws IOException; }
        static class Sub extends File { Sub(String name) { super(name); } }`,
      },
    );
    for (const name of NAMES) {
      for (const use of uses) {
        const transcript = await run(use, { files, lines: [name] });
        expect([use, transcript.text]).toEqual([use, questions.includes(use) ? "false" : ""]);
        expectUntouched(transcript);
      }
    }
  });
});

describe.each(CONFINEMENTS)("TypeScript, with $name", (confinement) => {
  const node = sharedHarness({ confinement });
  const IMPORTS =
    'import fs from "node:fs"; import * as fsp from "fs/promises"; import path from "node:path";';
  const run = (code, given) => node.run(`${IMPORTS} ${code}`, given);

  it.each([
    'fs.writeFileSync("out.txt", fs.readFileSync("in.txt", "utf8"));',
    'fs.appendFileSync(path.join(process.cwd(), "a", "..", "out.txt"), fs.readFileSync(new URL("./in.txt", import.meta.url)).toString());',
    'await fsp.writeFile("out.txt", await fsp.readFile(path.join(__dirname, "in.txt"), { encoding: "utf8" }));',
    'fs.readFile("in.txt", "utf8", (_, text) => { const out = fs.createWriteStream("out.txt"); out.write(text[0]); out.end(text.slice(1)); });',
    'const out = fs.openSync("t", "w"); fs.writeSync(out, fs.readFileSync("in.txt")); fs.closeSync(out); fs.renameSync("t", "out.txt");',
  ])("copies a file with %s", async (code) => {
    expect(await run(code, { files })).toMatchObject({
      ending: { kind: "finished" },
      files: copied,
    });
    expect((await run(code)).ending).toMatchObject({ kind: "blocked", detail: "node:fs" });
  });

  it("finds files beside a program that was handed in within a folder", async () => {
    const copy = 'fs.copyFileSync(path.join(__dirname, "in.txt"), __dirname + "/out.txt");';
    const { runner } = await build({ "week1/Main.ts": `${IMPORTS} ${copy}` }, { confinement });
    onTestFinished(runner.close);
    expect((await runner.run(request({ files }))).files).toEqual(copied);
  });

  it("loses what was still to be written at an exit, and limits the rest", async () => {
    expect((await run('fsp.writeFile("a", "1"); process.exit();', { files: {} })).files).toEqual(
      {},
    );
    const endless = await run('for (;;) fs.appendFileSync("a", "x".repeat(1000));', { files });
    expect(endless.ending).toMatchObject({ kind: "limit", detail: "files" });
  });

  it("reads the whole input, which ends once the lines are used up", async () => {
    const code = 'console.log(fs.readFileSync(0, "utf8").split("\\n").length);';
    expect((await run(code, { lines: ["a", "b"], endOfInput: true })).text).toBe("3\n");
    expect((await run(code, { lines: ["a"] })).text).toBe("2\n");
  });

  it("reaches nothing outside", async () => {
    const uses = [
      'fs.readFileSync(N, "utf8")',
      'fs.writeFileSync(N, "x")',
      'fs.appendFileSync(N, "x")',
      'fs.openSync(N, "w")',
      "fs.statSync(N)",
      "fs.unlinkSync(N)",
      "fs.rmSync(N)",
      "fs.mkdirSync(N, { recursive: true })",
      "fs.readdirSync(path.dirname(N))",
      'fs.copyFileSync(N, "c")',
      'fs.renameSync("in.txt", N)',
      "await fsp.readFile(N)",
      "fs.createWriteStream(N).end()",
    ];
    for (const use of uses) {
      const attempt = await node.load(`${IMPORTS} const N = process.argv[2]; ${use};`);
      for (const name of NAMES) {
        const transcript = await attempt({ files, args: [name] });
        expect(transcript.ending.detail, use).toMatch(/ENOENT/);
        expectUntouched(transcript);
      }
    }
  });
});

it.each([
  ["Guess.ts", 'import fs from "fs"; fs.copyFileSync(process.argv[2], process.argv[3]);'],
  [
    "Guess.java",
    inMain("new FileInputStream(args[0]).transferTo(new FileOutputStream(args[1]));").replace(
      "Main",
      "Guess",
    ),
  ],
])("gives a person's own %s its arguments and the real working folder", async (name, text) => {
  const cwd = scratch({ ...files, [name]: text });
  const { code, stderr } = await funfair(["run", "guess", ".", "--", "in.txt", "-o"], { cwd });
  expect([code, stderr]).toEqual([0, ""]);
  expect(readFileSync(join(cwd, "-o"), "utf8")).toBe(files["in.txt"]);
});
