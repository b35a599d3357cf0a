import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, it } from "vitest";
import { lineReader, writeAll } from "../src/host";

/** Bundles a program as for a browser, where an import from Node would be an error. */
function bundled(program) {
  const stdin = {
    contents: `import { println, Scanner } from "./index"; import { setHost } from "./host"; ${program}`,
    resolveDir: fileURLToPath(new URL("../src", import.meta.url)),
  };
  return buildSync({ stdin, bundle: true, write: false, minify: true }).outputFiles[0].text;
}

const failure = (code) => Object.assign(new Error(code), { code });

it("joins lines and characters split across reads, and waits through EAGAIN", () => {
  const bytes = Buffer.from("\ufeffné\r\n\nlast");
  const reads = [bytes.subarray(0, 5), failure("EAGAIN"), bytes.subarray(5, 7), bytes.subarray(7)];
  const readLine = lineReader({
    readSync(_, buffer) {
      const next = reads.shift() ?? failure("EOF");
      if (next instanceof Error) throw next;
      return next.copy(buffer);
    },
  });
  expect([readLine(), readLine(), readLine(), readLine()]).toEqual(["né", "", "last", null]);
});

it("finishes a write that goes out a byte at a time", () => {
  const sent = [];
  expect(writeAll({ writeSync: (_, bytes) => sent.push(bytes[0]) && 1 }, "né")).toBe(true);
  expect(Buffer.from(sent).toString()).toBe("né");
});

it("stops quietly when input ends, in step with console.log", () => {
  const program = bundled(`for (;;) { println(new Scanner().nextInt() * 2); console.log("-"); }`);
  const run = spawnSync(process.execPath, ["-e", program], { input: "1 2\n", encoding: "utf8" });
  expect(run).toMatchObject({ status: 0, stdout: "2\n-\n4\n-\n", stderr: "" });
});

it("stops quietly when nothing reads its output", async () => {
  const child = spawn(process.execPath, ["-e", bundled(`for (;;) println("again");`)]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await once(child, "exit")).toEqual([0, null]);
});

it("shares the host and unread input with a second copy, without Node", () => {
  const first = bundled(`setHost({ readLine: () => "a b", write }); new Scanner().next();`);
  const shown = [];
  runInNewContext(first + bundled("println(new Scanner().next());"), {
    write: (it) => shown.push(it),
  });
  expect(shown).toEqual(["b\n"]);
});
