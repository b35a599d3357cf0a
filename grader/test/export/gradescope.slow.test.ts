import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { open } from "yauzl";
import { tarball } from "../../src/export/archives";
import { execute, packages, scratch } from "../support/cli";
import { needing, withJava, withPython } from "../support/needs";
import { exported, readJson, saying, standIns, unzip } from "./greeting";

const first = (folder) => ({ PATH: `${folder}:${process.env.PATH}` });

/**
 * Root runs student code as nobody, who can use Gradescope's tools but not, say, a Node in root's
 * home. On such a machine the script is told that it is not root.
 */
function asThisMachineAllows() {
  const needed = [process.execPath, tmpdir(), process.env.JAVA_HOME || "/"];
  const nobodyCanUse = (path) =>
    spawnSync("test", ["-x", path], { uid: 65534, gid: 65534, cwd: "/" }).status === 0;
  return needed.every(nobodyCanUse) ? {} : first(standIns({ id: "echo 1000" }));
}

/** A scratch `/autograder` with the bundle unpacked, and a function that runs it as Gradescope does. */
async function platform(submission, exercise = undefined) {
  const root = scratch({ "submission_metadata.json": "{}", "results/.keep": "", ...submission });
  chmodSync(root, 0o755);
  unzip(await exported("gradescope", "bundle.zip", exercise), join(root, "source"));
  const script = join(root, "run_autograder");
  cpSync(join(root, "source", "run_autograder"), script);
  chmodSync(script, 0o755);
  const run = async (env = {}) => {
    const { code } = await execute(script, [], {
      cwd: root,
      env: { FUNFAIR_CONFINEMENT: "guard", ...asThisMachineAllows(), ...env },
    });
    return { code, results: readJson(root, "results", "results.json") };
  };
  return { root, run };
}

needing("Linux", process.platform === "linux")("the Gradescope bundle", () => {
  it("has both scripts at its root, executable", async () => {
    const file = await exported("gradescope", "bundle.zip");
    const modes = {};
    await new Promise((done) =>
      open(file, (_, zip) => {
        zip.on("entry", (entry) => (modes[entry.fileName] = entry.externalFileAttributes >>> 16));
        zip.on("end", done);
      }),
    );
    expect(modes).toMatchObject({ "setup.sh": 0o100755, run_autograder: 0o100755 });
  });

  it("grades by the rubric, in plain text, with a review pending and the seed kept secret", async () => {
    const { root, run } = await platform({ "submission/Greeting.ts": saying("<b>Bye</b>") });
    const { code, results } = await run();
    expect(code).toBe(0);
    expect(results).toMatchObject({ score: 3, output_format: "text", test_output_format: "text" });
    expect(results.output).toMatch(/not final.*1 check, worth 2 points/);
    const [, , greets, polite, tidy, ...rest] = results.tests;
    expect(greets).toMatchObject({ score: 0, max_score: 1.25, status: "failed" });
    expect(greets.output).toContain("<b>Bye</b>");
    expect(polite.name).toContain("Pending review");
    expect(polite).not.toHaveProperty("score");
    expect([tidy.score, rest]).toEqual([3, []]);
    const { seed } = readJson(root, "source", "funfair", "course.json");
    expect(JSON.stringify(results)).not.toContain(String(seed));
  });

  it("gives no score when a check throws or Node is killed", async () => {
    const { run } = await platform({ "submission/Greeting.ts": saying("upset the grader") });
    for (const env of [{}, first(standIns({ node: "kill -9 $$" }))]) {
      const { code, results } = await run(env);
      expect(code).not.toBe(0);
      expect(results.output).toContain("not a zero");
      expect(results).not.toHaveProperty("score");
      expect(results.tests).toEqual([
        { name: "Not graded", status: "failed", output: results.output },
      ]);
    }
  });

  it("as root, runs student code as nobody and keeps the results and seed from that user", async () => {
    const { root, run } = await platform({ "submission/Greeting.ts": saying("Hello") });
    const seen = join(root, "seen");
    const node = `echo "$FUNFAIR_RUN_AS $(cd "$(dirname "$2")/.." && stat -c %a course.json course)" > ${seen}`;
    await run(first(standIns({ id: "echo 0", chown: "true", node })));
    expect(readFileSync(seen, "utf8")).toBe("65534:65534 600\n700\n");
    for (const name of ["results", "source", "submission", "submission_metadata.json"]) {
      expect(statSync(join(root, name)).mode & 0o077, name).toBe(0);
    }
  });

  it("sets up a JDK and a newer Node, and refuses a download that fails its checksum", async () => {
    const { root } = await platform({});
    const name = `node-v24.0.0-linux-${process.arch}`;
    const node = { path: `${name}/bin/node`, bytes: Buffer.from("#!/bin/sh\n"), executable: true };
    const bytes = tarball([node]);
    const sum = createHash("sha256").update(bytes).digest("hex");
    const site = scratch({
      [`${name}.tar.gz`]: bytes,
      "SHASUMS256.txt": `${sum}  ${name}.tar.gz\n`,
    });
    const tools = standIns({
      "apt-get": 'echo "$*"; case "$*" in *openjdk-21*) exit 100;; esac',
      curl: `for url; do :; done; cat "${site}/$(basename "$url")"`,
      node: "exit 1",
      javac: "true",
    });
    const setUp = (prefix) =>
      execute("bash", [join(root, "source", "setup.sh")], {
        env: { ...first(tools), NODE_PREFIX: prefix },
      });
    const prefix = scratch();
    expect(await setUp(prefix)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("openjdk-17"),
    });
    expect(readFileSync(join(prefix, "bin", "node"))).toEqual(node.bytes);
    writeFileSync(join(site, `${name}.tar.gz`), tarball([node, node]));
    expect((await setUp(scratch())).code).toBe(1);
  });

  withPython("with Python", () => {
    it("gives the Python reference full marks", async () => {
      const { root, run } = await platform({}, ["guess"]);
      cpSync(join(packages, "guess", "python", "src"), join(root, "submission"), {
        recursive: true,
      });
      expect(await run()).toMatchObject({ code: 0, results: { score: 20 } });
    });
  });

  withJava("with a JDK", () => {
    it("keeps its compiled harness outside /tmp, and gives the Java reference full marks", async () => {
      const { root, run } = await platform({}, ["guess"]);
      cpSync(join(packages, "guess", "java", "src"), join(root, "submission"), { recursive: true });
      const tools = standIns({ "apt-get": "true" });
      const setUp = readFileSync(join(root, "source", "setup.sh"), "utf8");
      // Only root can run the warm-up as nobody.
      const asThisUser = setUp.replace("65534:65534", `${process.getuid()}:${process.getgid()}`);
      writeFileSync(join(root, "source", "setup.sh"), asThisUser);
      await execute("bash", [join(root, "source", "setup.sh")], { env: first(tools) });
      const cached = () => readdirSync(join(root, "funfair-cache"), { recursive: true }).sort();
      const warm = cached();
      expect(warm.join()).toContain(".jar");
      expect(await run()).toMatchObject({ code: 0, results: { score: 20 } });
      expect(cached()).toEqual(warm);
    });
  });
});
