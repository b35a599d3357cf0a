import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { median, report, start, time } from "./measure";
import { check, referenceOf } from "./programs";

const SAVES = 3;
/** A student reads the result before saving again. */
const READING_MS = 700;

/** The seconds from a save to its result under `check --watch`, against those to the first result. */
export async function watch(): Promise<void> {
  for (const language of ["java", "typescript"]) {
    const { title, folder, files } = await referenceOf("guess", language);
    const once = check("guess", folder);
    // The first result should not pay for filling the caches.
    time(once);
    let since = performance.now();
    const child = start({ command: [...once.command, "--watch", "--json"] });
    const seconds: number[] = [];
    for await (const _result of createInterface({ input: child.stdout })) {
      seconds.push((performance.now() - since) / 1000);
      if (seconds.length > SAVES) break;
      await pause(READING_MS);
      appendFileSync(join(folder, files[0]?.path ?? ""), `// Save ${seconds.length}.\n`);
      since = performance.now();
    }
    child.kill();
    const [first = 0, ...next] = seconds;
    if (next.length < SAVES) throw new Error("`check --watch` ended by itself.");
    report(`The next \`check --watch\`, ${title} / the first`, [median(next), first], "s", 0.5);
  }
}
