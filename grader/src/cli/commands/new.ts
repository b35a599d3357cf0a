import { partsOf } from "@funfair/engine/score";
import { findAssignment } from "../../exercises";
import { mark } from "../../kit/marker";
import { chooseLanguage, filesOfNewFolder, writeMissing } from "../../kit/new-folder";
import { table } from "../../terminal/layout";
import { commandLine, commandOn } from "../invocation";

/** `funfair new`: adds what a folder lacks, and changes nothing that is there. */
export async function newFolder(
  exercise: string,
  dir: string,
  options: { lang?: string },
): Promise<void> {
  const assignment = await findAssignment(exercise);
  const choice = await chooseLanguage(assignment, dir, options.lang);
  const language = choice.dialect ?? choice.language;
  const files = await filesOfNewFolder(assignment, choice);
  const kept = writeMissing(dir, files);
  const isAlone = mark(dir, exercise, assignment);
  const written = files.map(({ path }) => path).filter((path) => !kept.includes(path));
  const tops = (paths: string[]): string =>
    [...new Set(paths.map((path) => path.split("/")[0]))].join(", ");
  const first = partsOf(assignment)[0]?.exercise;
  const onFolder = (name: string, ...more: string[]): string =>
    isAlone && dir === "." ? commandLine(name, ...more) : commandOn(name, exercise, dir, ...more);
  const play = first && "parts" in assignment ? commandOn("run", first.id, dir) : onFolder("run");
  const next = table([
    ...(first?.library ? [] : [[play, "plays it"]]),
    [onFolder("check", "--watch"), "grades it at every save"],
    [onFolder("pack"), "writes the ZIP to hand in"],
  ]);
  console.log(
    `${assignment.title}, in ${language.title}, is ready in ${dir === "." ? "this folder" : dir}.`,
  );
  if (written.length > 0) console.log(`Written: ${tops(written)}`);
  if (kept.length > 0) console.log(`Already there, and not changed: ${tops(kept)}`);
  // A language may spell the file's name in its own way, and the starter shows how.
  const wanted = `${first?.entry}${language.extensions[0]}`;
  const starter = files.find(({ path }) => path.replaceAll("_", "") === wanted.toLowerCase());
  console.log(`\nRead README.md, and write your program in ${starter?.path ?? wanted}. Then:`);
  for (const line of next) console.log(`  ${line}`);
  if (isAlone && dir !== ".") console.log("Within that folder, they need neither name.");
}
