import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join, posix } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import ts from "typescript";
import { expect, test } from "vitest";

const root = join(graderRoot, "..");

/** The part that a file belongs to: a workspace package, an exercise, or a folder of the command. */
function partOf(path) {
  const exercise = /^packages\/([^/]+)\/(exercise|checks)\b/.exec(path);
  if (exercise) return `exercise ${exercise[1]}`;
  const runner = /^grader\/runners\/([^/.]+)/.exec(path);
  if (runner) return `runner ${runner[1]}`;
  const folder = /^grader\/src\/([^/.]+)/.exec(path);
  if (folder) return `command ${folder[1]}`;
  return path.split("/")[1];
}

function targetOf(file, name) {
  if (name.startsWith("node:") || builtinModules.includes(name)) return "node";
  if (name.startsWith(".")) return partOf(posix.join(posix.dirname(file), name));
  const [, own, rest] = /^@funfair\/([^/]+)\/?(.*)/.exec(name) ?? [];
  if (!own) return "library";
  if (own === "runners") return partOf(`grader/runners/${rest}`);
  return own === "engine" && rest ? "engine internals" : own;
}

const SOURCE =
  /^(grader\/(src|engine|checks|support|runners)\/|packages\/[^/]+\/(exercise|checks))/;

/** Every import from one part into another, type imports and dynamic ones included. */
const imports = execFileSync("git", ["ls-files", "-co", "--exclude-standard", "*.ts"], {
  cwd: root,
})
  .toString()
  .split("\n")
  .filter((file) => SOURCE.test(file) && !/\/test\/|\.config\.ts$/.test(file))
  .filter((file) => existsSync(join(root, file)))
  .flatMap((file) =>
    ts.preProcessFile(readFileSync(join(root, file), "utf8")).importedFiles.map(({ fileName }) => ({
      file,
      from: partOf(file),
      to: targetOf(file, fileName),
    })),
  )
  .filter(({ from, to }) => from !== to);

test.each([
  ["the engine knows no exercise, no language and no Node", /^engine$/, /^library$/],
  ["the check library knows the engine alone", /^checks$/, /^(engine|library)$/],
  ["an exercise uses the public API alone", /^exercise /, /^(engine|checks|library)$/],
  ["the helpers know no other part", /^support$/, /^(node|library)$/],
  [
    "a language's runner knows no other language, no check and no command",
    /^runner (?!languages)/,
    /^(engine.*|support|runner shared|basics|drawing-panel|validator|node|library)$/,
  ],
  ["nothing imports the command line", /^(?!command cli)/, /^(?!command cli)/],
])("%s", (_rule, importer, allowed) => {
  const own = imports.filter(({ from }) => importer.test(from));
  expect(own).not.toEqual([]);
  expect(own.filter(({ to }) => !allowed.test(to))).toEqual([]);
});

test("no part imports itself by way of others", () => {
  const circular = imports.filter(({ from, to }) => {
    const reached = new Set([to]);
    for (const part of reached) {
      for (const next of imports) if (next.from === part) reached.add(next.to);
    }
    return reached.has(from);
  });
  expect(circular).toEqual([]);
});
