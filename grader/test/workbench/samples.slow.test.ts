import { NO_RUBRIC } from "@funfair/engine/score";
import { afterAll, beforeAll, expect, test } from "vitest";
import { check, host, putFiles, visit } from "../../scripts/drive-workbench";
import { builtInIds, findAssignment } from "../../src/exercises";
import { siteOfExercises } from "../../src/export/site/files";
import { samplesOf } from "../../src/samples/catalogue";
import { pinsOf } from "../../src/samples/pins";
import { submissionOf } from "../../src/samples/sample";
import { openBrowser } from "../support/browser";
import { withBrowser } from "../support/needs";

/** Unless all are asked for, each exercise has its reference and this many more, evenly spaced. */
const SPREAD = 2;

const samples = [];
for (const id of builtInIds) {
  const assignment = await findAssignment(id);
  const pins = pinsOf(assignment);
  const own = [];
  for (const sample of samplesOf(assignment)) {
    const { language, files } = await submissionOf(sample, assignment.folder);
    if (language?.id === "typescript") own.push({ ...sample, id, files, pin: pins[sample.name] });
  }
  const step = process.env.FUNFAIR_ALL_SAMPLES ? 1 : Math.ceil(own.length / (SPREAD + 1));
  samples.push(...own.filter((_, at) => at % step === 0));
}

withBrowser("the workbench gives the command's verdicts", () => {
  let site, browser, page, shown;
  beforeAll(async () => {
    site = await host(await siteOfExercises(builtInIds));
    // The editor's type errors play no part in a verdict, and would only take time.
    site.files.set("funfair.assets/types.js", Buffer.from("onmessage = () => postMessage([])"));
    browser = await openBrowser();
    page = await browser.newPage({ serviceWorkers: "block" });
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });

  test.each(samples)("$id $name", { timeout: 600_000 }, async ({ id, options, files, pin }) => {
    if (shown !== JSON.stringify([id, options])) {
      const path = `funfair.assets/lessons/${id}.json`;
      const lesson = { ...JSON.parse(site.files.get(path)), rubric: { ...NO_RUBRIC, options } };
      site.files.set(path, JSON.stringify(lesson));
      await visit(page, `${site.url}${id}/`);
      shown = JSON.stringify([id, options]);
    }
    await putFiles(page, files);
    const { score, verdicts } = await check(page);
    expect(score).toMatch(/^Score/);
    expect(verdicts).toBe(pin);
  });
});
