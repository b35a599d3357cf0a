import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { funfair, scratch } from "../support/cli";

/**
 * An exercise that logs each program that it judges. A program that prints `wait` is held up, and
 * `fault` makes the exercise throw and `quit` end its process, while a file of that name exists.
 */
const EXERCISE = `
import { appendFileSync, existsSync } from "node:fs";
import { fail, pass, printed, review } from "@funfair/grader";
const here = (name) => import.meta.dirname + "/" + name;
export default {
  id: "greet", title: "Greet", summary: "Says hello.", entry: "Greet",
  options: { word: ["hello", "howdy"] },
  checks: [{
    id: "greets", rule: "It greets.", points: 10, hint: "Greet.",
    async play({ program, options }) {
      const text = printed((await program.run()).events).trim();
      appendFileSync(here("log"), text + "\\n");
      while (text.includes("wait") && existsSync(here("wait"))) await new Promise((r) => setTimeout(r, 20));
      if (text.includes("fault") && existsSync(here("fault"))) throw new Error("out of order");
      if (text.includes("quit") && existsSync(here("quit"))) process.exit(1);
      if (text.includes("?")) return review("Is that a greeting?");
      return text.includes(options.word) ? pass() : fail("No greeting.");
    },
  }, { id: "free", rule: "It is there.", points: 0, hint: "Be there.", read: () => pass() }],
};`;

export function saying(text) {
  return `import { println } from "@funfair/basics";
export function main(): void { println(${JSON.stringify(text)}); }`;
}

/**
 * A folder with that exercise, these files, and the means to grade `download` into `marks`.
 * `grade.from` takes another download.
 */
export function course(files) {
  const cwd = scratch({ "exercise.ts": EXERCISE, ...files });
  const path = (name) => join(cwd, name);
  const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : "");
  const args = ["grade", "./exercise.ts", "download", "--out", "marks", "--allow-unconfined"];
  async function from(download, ...flags) {
    rmSync(path("log"), { force: true });
    const ran = await funfair([...args.with(2, download), ...flags], { cwd });
    const results = JSON.parse(read("marks/results.json") || "{}");
    const marks = Object.fromEntries(results.students?.map(({ id, mark }) => [id, mark]) ?? []);
    return { ...ran, results, marks, judged: read("log").split("\n").filter(Boolean).sort() };
  }
  return {
    cwd,
    args,
    read,
    write: (name, text) => writeFileSync(path(name), text),
    remove: (name) => rmSync(path(name), { recursive: true, force: true }),
    grade: Object.assign((...flags) => from("download", ...flags), { from }),
  };
}
