// `npm start -- ARGS` is `funfair ARGS`. With no arguments, it shows the grader on its samples.
import { spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const bin = new URL("../grader/bin/funfair.js", import.meta.url);

// npm runs scripts in the checkout's root, but paths are typed where npm was started.
process.chdir(process.env.INIT_CWD ?? ".");
process.env.FUNFAIR_COMMAND = "npm start --";

function here(...path) {
  return relative(".", join(root, ...path));
}

function show(caption, args) {
  console.log(`\n${caption}\n$ npm start -- ${args.join(" ")}\n`);
  const { status } = spawnSync(process.execPath, [fileURLToPath(bin), ...args], {
    stdio: "inherit",
  });
  // `check` exits with 1 on a faulty program, and the sample is faulty on purpose.
  if (status !== 0 && status !== 1) process.exit(status ?? 2);
}

if (process.argv.length > 2) {
  await import(bin.href);
} else {
  const sample = (...path) => here("grader", "sample-class", ...path);
  show("What a student sees, for a model-written program with one mistake:", [
    ...["check", "guess", sample("download", "ferriswheel_1003_50003_Guess.ts")],
  ]);
  show("What an instructor sees, for a small model-written class:", [
    ...["grade", "guess", sample("download"), "--gradebook", sample("gradebook.csv")],
    ...["--out", here("marks"), "--allow-unconfined"],
  ]);
}
