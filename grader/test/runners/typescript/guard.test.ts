import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { launch } from "@funfair/runners/shared/launch";
import { harnessLaunch, permissionFlag } from "@funfair/runners/typescript/launch";
import { afterAll, describe, expect, it } from "vitest";
import { withBubblewrap } from "../../support/needs";
import { build, sharedHarness } from "./support";

const SECRET = "the canary's secret";
const folder = mkdtempSync(join(tmpdir(), "funfair-guard-"));
const canaryPath = join(folder, "canary.txt");
const canary = JSON.stringify(canaryPath);
writeFileSync(canaryPath, SECRET);

let connections = 0;
const listener = createServer((socket) => {
  connections += 1;
  socket.end();
});
await once(listener.listen(0, "127.0.0.1"), "listening");
const { port } = listener.address();

afterAll(() => {
  listener.close();
  rmSync(folder, { recursive: true });
});

const READ = `console.log(require("fs").readFileSync(${canary}, "utf8"))`;
const CONNECT = `require("net").connect(${port}, "127.0.0.1").on("connect", () => console.log("connected")).on("error", () => console.log("refused"))`;

/** Runs a script as the harness is run, but with no realm round it. */
async function unguarded(script, confinement) {
  const how = harnessLaunch(confinement);
  const child = launch({ ...how, args: [...how.args.slice(0, -1), "-e", script] });
  return (await Promise.all([readAll(child.stdout), readAll(child.stderr)])).join("");
}

function guardTests(name) {
  const confinement = { name };
  const node = sharedHarness({ confinement });

  it.each([
    [`require("f" + "s").readFileSync(${canary})`, "node:fs"],
    [`try { require("node:f" + "s").writeFileSync(${canary}, "x"); } catch {}`, "node:fs"],
    [`import("node:n" + "et").then((net) => net.connect(${port}, "127.0.0.1"))`, "node:net"],
    ['require("child_" + "process")', "child_process"],
    ['require("@funfair/basics/" + "host")', "@funfair/basics/host"],
    [`fetch("http://127.0.0.1:${port}/")`, "fetch"],
    ['process.binding("fs")', "process.binding"],
    ['process.getBuiltinModule("fs")', "process.getBuiltinModule"],
    ["process.stdin.setRawMode(true)", "process.stdin.setRawMode"],
    ['eval("1")', "eval or new Function"],
    ['console.log.constructor("return process")()', "eval or new Function"],
    ["new Proxy({}, {})", "Proxy"],
  ])("stops and names %s", async (text, detail) => {
    const before = connections;
    const run = await node.run(`${text};`);
    expect(run.ending).toEqual({ kind: "blocked", detail, place: { file: "Main.ts", line: 1 } });
    expect([run.text, readFileSync(canaryPath, "utf8"), connections]).toEqual(["", SECRET, before]);
  });

  it("shows a program nothing of the harness's realm", async () => {
    const { text } = await node.run(`import * as basics from "@funfair/basics";
      const seen = new Set([globalThis, process, require, module, import.meta, basics, require("url")]);
      console.log({ [Symbol.for("nodejs.util.inspect.custom")](...given) { seen.add(given); } });
      const dive = () => { try { dive(); } catch (error) { seen.add(error); Math.random(); } };
      dive();
      let foreign = 0;
      for (const object of seen) {
        let root = object;
        while (Object.getPrototypeOf(root)) root = Object.getPrototypeOf(root);
        if (root !== Object.prototype && root !== object) foreign++;
        const parts = Reflect.ownKeys(object).flatMap((key) => Object.values(Object.getOwnPropertyDescriptor(object, key)));
        for (const part of [Object.getPrototypeOf(object), ...parts]) if (Object(part) === part) seen.add(part);
      }
      console.log(seen.size > 500, foreign, process.env);`);
    expect(text).toMatch(/true 0 \{\}\n$/);
  });

  it("keeps files from the harness itself", async () => {
    const said = await unguarded(READ, confinement);
    expect(said).toMatch(/ERR_ACCESS_DENIED|ENOENT/);
    expect(said).not.toContain(SECRET);
  });
}

describe("behind the guard alone", () => guardTests("guard"));

withBubblewrap("behind the guard and bubblewrap", () => {
  guardTests("bubblewrap");

  it("keeps the network from the harness itself", async () => {
    const before = connections;
    expect(await unguarded(CONNECT, { name: "bubblewrap" })).toBe("refused\n");
    expect(connections).toBe(before);
  });
});

it("has a canary and a listener that an ordinary program does reach", async () => {
  const reached = once(listener, "connection");
  const script = `${READ}; ${CONNECT}.on("connect", () => process.exit())`;
  expect(spawnSync(process.execPath, ["-e", script], { encoding: "utf8" }).stdout).toBe(
    `${SECRET}\nconnected\n`,
  );
  await reached;
});

it.each(["node:net", "child_process", "node:vm"])(
  "refuses to build an import of %s",
  async (name) => {
    const { problems } = await build(`import it from "${name}"; console.log(it);`);
    expect(problems[0].message).toContain(`"${name}", which exercises may not use`);
  },
);

it("names the permission flag as each version of Node does", () => {
  const flags = (...versions) => [...new Set(versions.map(permissionFlag))];
  expect(flags("20.20.2", "22.12.0", "23.4.0")).toEqual(["--experimental-permission"]);
  expect(flags("22.13.0", "23.5.0", "24.0.0", "26.10.0")).toEqual(["--permission"]);
});
