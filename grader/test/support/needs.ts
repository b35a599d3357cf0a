import { languages } from "@funfair/runners/languages";
import { bubblewrapObstacle } from "@funfair/runners/shared/confinement";
import { findProgram } from "@funfair/support/find-program";
import { describe } from "vitest";

/** A `describe` for tests that need a tool. Without it they are skipped with a notice, or fail under FUNFAIR_NO_SKIPS. */
export function needing(tool: string, present: boolean | undefined) {
  return (title: string, body: () => void) => {
    if (present) return describe(title, body);
    if (process.env.FUNFAIR_NO_SKIPS) throw new Error(`"${title}" needs ${tool}.`);
    process.stderr.write(`SKIPPED, as this machine lacks ${tool}: ${title}\n`);
    return describe.skip(title, body);
  };
}

const java = await languages.find(({ id }) => id === "java")?.load();
const python = await languages.find(({ id }) => id === "python")?.load();

export const browserPath =
  process.env.CHROME_BIN ??
  ["chromium", "chromium-browser", "google-chrome", "chrome"].map(findProgram).find(Boolean);

export const withJava = needing("a JDK", (await java?.diagnose())?.ok);
export const withPython = needing("Python", (await python?.diagnose())?.ok);
export const withBubblewrap = needing("bubblewrap", !bubblewrapObstacle());
export const withBrowser = needing("Chromium", browserPath !== undefined);
