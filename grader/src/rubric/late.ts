import type { Extension, Rubric } from "@funfair/engine/result";
import type { Setting } from "./document";
import { badValue } from "./refusals";
import { readDeadline, readDuration } from "./time";
import { readShare } from "./values";

const PER_DAY = /\s*(?:(?:a|per|each|every|\/)\s*day(?:\s+late)?|daily)$/i;

function readExtension(setting: Setting): Extension {
  if (/^waived?$/i.test(setting.text)) return "waived";
  const seconds = readDuration(setting.text.replace(/^\+/, ""));
  if (seconds !== undefined) return { seconds };
  const until = readDeadline(setting.text);
  if (until) return { until };
  throw badValue(
    setting,
    'Give the word waived, a length such as 2 days, or a new due time with its year first, such as "2026-10-05 23:59". Its zone is that of --time-zone.',
  );
}

/** The reader of each section of a rubric that is about late work. */
export const LATE_SECTIONS: Readonly<Record<string, (setting: Setting) => Partial<Rubric>>> = {
  latePenalty(setting) {
    const latePenalty = readShare(setting.text.replace(PER_DAY, ""));
    if (latePenalty !== undefined) {
      return { latePenalty, ...(PER_DAY.test(setting.text) && { latePerDay: true }) };
    }
    throw badValue(
      setting,
      "Give 0% to 100%, with the sign: 10%, or 10% a day. lateGrace and lateCap have lines of their own.",
    );
  },
  lateGrace(setting) {
    const lateGrace = setting.text === "0" ? 0 : readDuration(setting.text);
    if (lateGrace !== undefined) return { lateGrace };
    throw badValue(setting, "Give a length of time, with its unit: 15 minutes.");
  },
  lateCap(setting) {
    const lateCap = readShare(setting.text);
    if (lateCap !== undefined) return { lateCap };
    throw badValue(setting, "Give the most that lateness can cost, with the sign: 50%.");
  },
  extensions(setting) {
    const given = setting.inner('extensions: { "4101": waived, "4102": 2 days }');
    return { extensions: Object.fromEntries(given.map((one) => [one.name, readExtension(one)])) };
  },
};
