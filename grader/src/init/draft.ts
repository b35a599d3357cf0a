import { readFileSync } from "node:fs";
import { basename, join, posix, resolve } from "node:path";
import { type CheckSpec, caseReader, ReferenceFault, typedLines } from "@funfair/checks/declared";
import type { FolderFile } from "@funfair/engine/language";
import { graderRoot } from "@funfair/support/paths";
import { UserError } from "@funfair/support/user-error";
import { builtInIds } from "../exercises";
import { memberChecks } from "./member-checks";
import { membersOf } from "./members";
import { kebabCase } from "./names";
import { programChecks } from "./program-checks";
import { loadSolution, type Solution, tryRecording } from "./solution";
import { starterText } from "./starter";
import { exerciseText, handoutText, SCHEMA_FILE } from "./texts";

/** The files of a new exercise, by their paths in its folder. */
export interface Draft {
  files: FolderFile[];
  /** Where among them the reference is. */
  referenceFolder: string;
}

function refuseChance({ files }: Solution): void {
  const draw = files.flatMap(({ calls }) => calls).find(({ effect }) => effect === "random");
  if (!draw) return;
  throw new UserError(
    `The solution draws random numbers (${draw.file}, line ${draw.line}), so the input does not decide its answers.`,
    "Judge it with the library's checks of chance, in an exercise.ts. The manual's page for authors shows how.",
  );
}

/** One of a check's cases, as it looks on the screen. */
async function exampleOf(solution: Solution, check: CheckSpec | undefined): Promise<string> {
  const recorded = check && (await tryRecording(solution, check));
  const last = recorded instanceof ReferenceFault ? undefined : recorded?.cases.at(-1);
  if (!check || !last) return "";
  const lines = typedLines(caseReader(check)(last.draw));
  const { texts } = last.outcome;
  return texts.map((text, at) => (at < texts.length - 1 ? `${text}${lines[at]}\n` : text)).join("");
}

async function draftOf(solution: Solution, folderName: string): Promise<Draft> {
  refuseChance(solution);
  const { language, entry, name } = solution;
  const ofMain = entry.runnable ? await programChecks(solution) : [];
  // A `main` that is given nothing may only be there to show the methods off.
  const takesInput = ofMain.some(({ type, args, files }) => type ?? args ?? files);
  const members = takesInput ? [] : await membersOf(solution);
  const ofMembers = await memberChecks(solution, members);
  const hasResults = ofMembers.some(({ same }) => !same);
  const [played, called] = hasResults || ofMain.length === 0 ? [[], ofMembers] : [ofMain, []];
  const checks = [...played, ...called];
  if (checks.length === 0) {
    throw new UserError(
      `No input was found on which ${entry.path} runs to its end and shows a result.`,
      "See that it runs, and put any data files beside it. Or write exercise.yaml by hand, as the manual's page for authors shows.",
    );
  }
  const wanted = kebabCase(folderName) || kebabCase(name) || "exercise";
  const id = builtInIds.includes(wanted) ? `my-${wanted}` : wanted;
  const toWrite = called.length > 0 ? members : [];
  const referenceFolder = posix.join(language.folder, "src");
  const data = checks.flatMap(({ files = [] }) => files.filter((file) => "text" in file));
  const texts = {
    "exercise.yaml": exerciseText(id, solution, checks),
    [SCHEMA_FILE]: readFileSync(join(graderRoot, "dist", SCHEMA_FILE), "utf8"),
    "README.md": handoutText(solution, toWrite, await exampleOf(solution, played[0])),
    [posix.join(language.folder, "starter", entry.path)]: starterText(
      solution,
      toWrite,
      played.length > 0,
    ),
    ...Object.fromEntries(
      solution.files.map(({ path, text }) => [`${referenceFolder}/${path}`, text]),
    ),
    ...Object.fromEntries(data.map(({ name: path, text }) => [path, text])),
  };
  const files = Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  return { files, referenceFolder };
}

/** Drafts an exercise for a folder, by running and reading the solution at a path. */
export async function draftExercise(dir: string, from: string): Promise<Draft> {
  let solution: Solution | undefined;
  try {
    solution = await loadSolution(from);
    return await draftOf(solution, basename(resolve(dir)));
  } catch (error) {
    if (!(error instanceof ReferenceFault)) throw error;
    throw new UserError(error.problem, `Mend ${from}, or write exercise.yaml by hand.`);
  } finally {
    await solution?.reference.close();
  }
}
