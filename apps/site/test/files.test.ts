import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../grader/test/support/cli";
import { attractions, checkout } from "../../shared/catalogue";
import { buildReference } from "../src/build/reference";
import { dist } from "./host";

const files = readdirSync(dist, { recursive: true }).filter((path) => /\.\w+$/.test(path));
const read = (path) => readFileSync(join(dist, path), "utf8");
const pages = files.filter((path) => path.endsWith(".html"));

test("every link is relative, and leads to a file", () => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/ (?:href|src)="([^"#?]+)/g)]
      .map(([, address]) => address)
      .filter((address) => !/^(https|data):/.test(address))
      .filter(
        (address) => address.startsWith("/") || !existsSync(join(dist, dirname(page), address)),
      )
      .map((address) => `${page}: ${address}`),
  );
  expect(pages.length).toBeGreaterThan(30);
  expect(broken).toEqual([]);
});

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

test("the reference covers every package and the authoring API", () => {
  for (const name of [...readdirSync(join(checkout, "packages")), "grader"]) {
    expect(pages).toContain(join("api", "modules", `_funfair_${name}.html`));
  }
});

test("an undocumented export fails the build", async () => {
  const project = (comment) =>
    scratch({
      "typedoc.json": readFileSync(join(checkout, "typedoc.json"), "utf8").replace(
        ', "grader"',
        "",
      ),
      "apps/site/reference.md": "",
      "packages/a/package.json": '{ "name": "a" }',
      "packages/a/tsconfig.json": '{ "compilerOptions": { "lib": ["ES5"] } }',
      "packages/a/src/a.ts": `${comment}\nexport function roll(): void {}`,
    });
  await buildReference(scratch(), project("/** Rolls. */"));
  await expect(buildReference(scratch(), project(""))).rejects.toThrow("Document");
});
