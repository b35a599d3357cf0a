import { printed } from "@funfair/engine/transcript";
import { language } from "@funfair/runners/typescript/language";
import { afterAll, beforeAll } from "vitest";

export const BASICS = 'import { print, println, Random, Scanner } from "@funfair/basics";';

/** Reads files given by path; a lone text is Main.ts. The first file is the entry. */
export async function read(texts) {
  const named = typeof texts === "string" ? { "Main.ts": texts } : texts;
  const files = await language.readSource(
    Object.entries(named).map(([path, text]) => ({
      path,
      name: path.replace(/^.*\/|(-\d+)?\.[cm]?[jt]s$/g, ""),
      text,
    })),
  );
  return { entry: files[0], files, unused: [] };
}

export async function build(texts, options = {}) {
  const defaults = { confinement: { name: "guard" }, forbiddenImports: [], watchable: false };
  return language.build(await read(texts), { ...defaults, ...options });
}

export function request({ limits, ...given } = {}) {
  return {
    dice: { seed: 1 },
    clock: Date.UTC(2031, 1, 3, 4, 5, 6),
    lines: [],
    stopAfter: {},
    watch: false,
    limits: { steps: 1_000_000, output: 100_000, drawCalls: 1_000, ...limits },
    ...given,
  };
}

/** One warm harness, which runs any program whose entry has this path. */
async function harness(options = {}, entry = "Main.ts") {
  const { runner } = await build({ [entry]: "" }, options);
  async function load(texts) {
    const built = await runner.variant((await read(texts)).files);
    if (built.problems) throw new Error(JSON.stringify(built.problems));
    return async ({ player, ...given } = {}) => {
      const transcript = await built.runner.run(request(given), player);
      return { ...transcript, text: printed(transcript.events) };
    };
  }
  return { load, run: async (texts, given) => (await load(texts))(given), close: runner.close };
}

/** A harness for the tests of a file or a `describe`. */
export function sharedHarness(options, entry) {
  const shared = {};
  beforeAll(async () => {
    Object.assign(shared, await harness(options, entry));
  });
  afterAll(() => shared.close());
  return shared;
}
