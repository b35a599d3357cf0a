import { readFileSync, watchFile } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { explain } from "@funfair/support/explain";
import { type MarksFolder, reopenMarksFolder } from "../../class/store/marks-folder";
import { isOutOfDate, markUpToDate } from "../../class/store/out-of-date";
import { OUTPUTS } from "../../class/store/outputs";
import { publish } from "../../grading/publish";
import { uploadNews } from "../../grading/summary";
import type { News, Order, Written } from "./messages";

/** How often it looks for work. Changes that come within this time are written together. */
const PAUSE_MS = 100;
/** A file that a spreadsheet holds open, say, is tried again after this long. */
const RETRY_MS = 5000;

const order: Order = { changes: 0 };
process.on("message", (given: Order) => Object.assign(order, given));
process.on("disconnect", () => Object.assign(order, { last: true }));

function tell(news: News): Promise<unknown> {
  return new Promise((resolve) => process.send?.(news, undefined, undefined, resolve));
}

async function write(folder: MarksFolder): Promise<Written> {
  const { changes } = order;
  try {
    folder.record.catchUp();
    const outcome = await publish(folder);
    return { changes, concerns: outcome.concerns, upload: uploadNews(outcome, folder.path) };
  } catch (error) {
    return { changes, concerns: [], upload: [], problem: explain(error) };
  }
}

function isSheetEdited({ path, writtenSheet }: MarksFolder): boolean {
  try {
    return readFileSync(join(path, OUTPUTS.review), "utf8") !== writtenSheet;
  } catch {
    return true;
  }
}

/** Keeps the files for people up to date until the desk stops, however it stops. */
async function follow(folder: MarksFolder): Promise<void> {
  let touched = false;
  watchFile(join(folder.path, OUTPUTS.review), { interval: 500, persistent: false }, () => {
    touched = true;
  });
  let written: Written | undefined;
  let retryAt = 0;
  while (!order.last) {
    const edited = touched && isSheetEdited(folder);
    touched = false;
    if (edited || written?.changes !== order.changes || (written.problem && Date.now() > retryAt)) {
      written = await write(folder);
      retryAt = Date.now() + RETRY_MS;
      await tell(written);
    }
    await sleep(PAUSE_MS);
  }
  // A killed desk may have saved a change that it had no time to announce.
  if (!written || written.problem || isOutOfDate(folder.path) || isSheetEdited(folder)) {
    written = await write(folder);
    if (!written.problem) await markUpToDate(folder.path);
    await tell(written);
  }
}

try {
  const folder = await reopenMarksFolder(String(process.argv[2]));
  await tell({ locked: true });
  await follow(folder).finally(folder.release);
} catch (error) {
  await tell({ refused: explain(error) });
}
process.exit();
