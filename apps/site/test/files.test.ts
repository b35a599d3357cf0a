import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../grader/test/support/cli";
import { attractions, checkout } from "../../shared/catalogue";
import { buildReference } from "../src/build/reference/build";
import { files, pages, read } from "./built";
import { packages } from "./packages";

test("no source map and no line of a solution is published", async () => {
  // The workbench needs the given libraries, of which the validator is public on purpose.
  const isLibrary = (path) => /funfair\.assets.(realm|declarations)\.json$/.test(path);
  const published = files
    .filter((path) => !isLibrary(path))
    .map(read)
    .join("\n");
  expect(files.filter((path) => /\.(map|ts|java)$/.test(path))).toEqual([]);
  expect(/^\/[/*]# sourceMappingURL/m.test(published)).toBe(false);
  for (const { folder } of await attractions()) {
    const starters = readdirSync(join(folder, "starter")).map((file) => `starter/${file}`);
    const handout = ["README.md", ...starters]
      .map((path) => readFileSync(join(folder, path), "utf8"))
      .join("\n");
    const statements = readdirSync(join(folder, "src"))
      .flatMap((file) => readFileSync(join(folder, "src", file), "utf8").split("\n"))
      .map((line) => line.trim())
      .filter((line) => line.length > 30 && /^[^*/].*[;{]$/.test(line) && !handout.includes(line));
    expect(statements.length).toBeGreaterThan(0);
    expect(statements.filter((line) => published.includes(line))).toEqual([]);
  }
});

test("the reference's front page links to every package, and each opens with a guide", () => {
  for (const name of [...packages, "grader"]) {
    const page = `api/modules/_funfair_${name}.html`;
    expect(read("api/index.html")).toContain(`<a href="../${page}">@funfair/${name}</a>`);
    expect(read(page).includes('<section class="tsd-panel tsd-typography">'), name).toBe(true);
  }
});

test("every page of the reference leads back to the exercises", () => {
  for (const page of pages.filter((path) => path.startsWith("api/"))) {
    const [, address] = /href="([^"]*)">Back to the exercises/.exec(read(page));
    expect(posix.join(posix.dirname(page), address)).toBe("index.html");
  }
});

test("every export of the grader is listed under a task", () => {
  const page = read("api/modules/_funfair_grader.html");
  expect(page).toMatch(/Give a verdict[\s\S]*_funfair_grader.fail.html[\s\S]*Run the program/);
  expect(page, "Add the new folder to src/build/reference/tasks.ts").not.toContain(
    "Everything else",
  );
});

test("an undocumented export or a broken link fails the build", async () => {
  const settings = JSON.parse(readFileSync(join(checkout, "typedoc.json"), "utf8"));
  const { customCss, customJs, readme, ...rules } = settings;
  const project = (comment) =>
    scratch({
      "typedoc.json": JSON.stringify({ ...rules, entryPoints: ["packages/*"], readme: "none" }),
      "packages/a/package.json": '{ "name": "a" }',
      "packages/a/tsconfig.json": '{ "compilerOptions": { "lib": ["ES5"], "types": [] } }',
      "packages/a/src/a.ts": `${comment}\nexport function roll(): void {}`,
    });
  await buildReference(scratch(), project("/** Rolls. */"));
  for (const comment of ["", "/** Rolls {@link dice}. */"]) {
    await expect(buildReference(scratch(), project(comment))).rejects.toThrow("Document");
  }
});
