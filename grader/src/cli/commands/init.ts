import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { plain } from "@funfair/support/plain";
import { UserError } from "@funfair/support/user-error";
import { draftExercise } from "../../init/draft";
import { writeMissing } from "../../kit/new-folder";
import { table } from "../../terminal/layout";
import { commandLine } from "../invocation";

function refuseTaken(file: string): never {
  throw new UserError(`${file} is already there.`, "Move it away, or name a new folder.");
}

/** `funfair init`: writes a first draft of an exercise, and changes no file that is there. */
export async function init(dir: string, { from }: { from: string }): Promise<void> {
  const exercise = ["yaml", "yml", "ts"]
    .map((end) => join(dir, `exercise.${end}`))
    .find(existsSync);
  if (exercise) refuseTaken(exercise);
  const { files, referenceFolder } = await draftExercise(dir, from);
  for (const { path, bytes } of files.filter((it) => it.path.startsWith(`${referenceFolder}/`))) {
    const file = join(dir, path);
    const code = (text: string): string => text.replace(/\s/g, "");
    if (existsSync(file) && code(readFileSync(file, "utf8")) !== code(String(bytes)))
      refuseTaken(file);
  }
  const kept = writeMissing(dir, files);
  const written = files.map(({ path }) => path).filter((path) => !kept.includes(path));
  const named = /[\\/]/.test(dir) || dir === "." ? dir : `./${dir}`;
  const next = table([
    [commandLine("list", named), "shows its cases, and which numbers count"],
    [commandLine("check", named, posix.join(dir, referenceFolder)), "grades your solution"],
    [commandLine("audit", named), "names the mistakes that it would miss"],
  ]);
  const lines = [
    `A first draft is in ${dir}. Written: ${written.join(", ")}`,
    ...(kept.length > 0 ? [`Already there, and not changed: ${kept.join(", ")}`] : []),
    "",
    readFileSync(join(dir, "exercise.yaml"), "utf8"),
    "Its ranges and expectations are guesses. Edit them, and finish README.md. Then:",
    ...next.map((line) => `  ${line}`),
  ];
  console.log(plain(lines.join("\n")));
}
