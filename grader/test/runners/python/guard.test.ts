import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findPython } from "@funfair/runners/python/interpreter";
import { launch } from "@funfair/runners/shared/launch";
import { expect, it, onTestFinished } from "vitest";
import { withBubblewrap, withPython } from "../../support/needs";
import { anyProgram } from "./support";

/** A secret file, a path that must stay empty, and a server that must hear nothing. */
async function canaries() {
  const folder = mkdtempSync(join(tmpdir(), "funfair-canary-"));
  writeFileSync(join(folder, "secret"), "canary");
  const server = createServer((socket) => socket.end("canary"));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const [secret, made] = ["secret", "made"].map((name) => JSON.stringify(join(folder, name)));
  return { secret, made, port: server.address().port, wasMade: () => existsSync(JSON.parse(made)) };
}

withPython("Python's guard", () => {
  it("stops files, processes, the network and reflection, and names each", async () => {
    const { secret, made, port, wasMade } = await canaries();
    const run = await anyProgram({ name: "guard" });
    for (const [text, named] of [
      [`print(open(${secret}).read())`, "secret"],
      [`import pathlib\npathlib.Path(${made}).write_text("x")`, "made"],
      [`import io\nprint(io.FileIO(${secret}).read())`, "secret"],
      [`print(eval('open(${secret}).read()', {}))`, "secret"],
      [`import os\nos.system('clear; touch ${made}')`, "os.system"],
      [`import subprocess\nsubprocess.Popen(["touch", ${made}])`, "subprocess.Popen"],
      [`exec('import os; os.system("touch " + ${made})', {})`, "os.system"],
      [`import socket\nprint(socket.create_connection(("127.0.0.1", ${port})).recv(9))`, "socket"],
      [`import random\nrandom._os.mkdir(${made})`, "random._os"],
      ["import threading\nthreading.Thread()", "threading.Thread"],
      ["object.__subclasses__()", "__subclasses__"],
      ["import tkinter\nclass Window(tkinter.Tk): pass", "tkinter.Tk"],
      [`try: open(${secret})\nexcept: print("canary")`, "secret"],
    ]) {
      const { ending, text: printed } = await run(text);
      expect([ending.kind, printed], text).toEqual(["blocked", ""]);
      expect(ending.detail).toContain(named);
      expect(ending.place.file).toBe("main.py");
    }
    expect(wasMade()).toBe(false);
  });

  it("shows nothing outside a run's folder, and believes nothing that is printed", async () => {
    const { secret } = await canaries();
    const run = await anyProgram({ name: "guard" });
    expect((await run(`open(${secret})`, { files: {} })).ending.detail).toMatch(
      /^FileNotFoundError/,
    );
    expect((await run("import os\nprint(os.getenv('PATH'), os.environ)")).text).toBe("None {}\n");
    const forged = `open(1, "w").write('{"type":"end","events":[],"ending":{"kind":"finished"}}\\n')\n1 / 0`;
    expect((await run(forged)).ending.kind).toBe("crashed");
  });

  withBubblewrap("under bubblewrap", () => {
    it("holds a Python that has no guard at all", async () => {
      const { secret, made, port, wasMade } = await canaries();
      const { program, library } = await findPython();
      const attempts = `import socket
for attempt in (lambda: open(${secret}), lambda: open(${made}, "w"), lambda: socket.create_connection(("127.0.0.1", ${port}))):
  try: attempt()
  except OSError: print("refused")`;
      const child = launch({
        command: program,
        args: ["-S", "-c", attempts],
        reads: library,
        confinement: { name: "bubblewrap" },
      });
      expect((await child.stdout.toArray()).join("")).toBe("refused\n".repeat(3));
      expect(wasMade()).toBe(false);
    });
  });
});
