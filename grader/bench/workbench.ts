import { join } from "node:path";
import { check, host, putFiles, visit } from "../scripts/drive-workbench";
import { findAssignment } from "../src/exercises";
import { siteOfExercises } from "../src/export/site/files";
import { loadSubmission } from "../src/submission/load";
import { openBrowser } from "../test/support/browser";
import { bin, median, report, time } from "./measure";

const ROUNDS = 3;

/** Check in an open page, against the command, on the same correct program. */
export async function workbench(): Promise<void> {
  const folder = join((await findAssignment("guess")).folder, "src");
  const site = await host(await siteOfExercises(["guess"]));
  const browser = await openBrowser();
  try {
    const page = await browser.newPage();
    await visit(page, `${site.url}guess/`);
    await putFiles(page, (await loadSubmission(folder)).files);
    const [inPage, byCommand]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      byCommand.push(time({ command: [process.execPath, bin, "check", "guess", folder] }));
      const { score, seconds } = await check(page);
      if (!score.includes("Every check passed")) throw new Error(`The page said: ${score}`);
      inPage.push(seconds);
    }
    const times = [median(inPage), median(byCommand)] as const;
    report("Check of guess in the workbench / `check guess`", times, "s", 2);
  } finally {
    await browser.close();
    site.close();
  }
}
