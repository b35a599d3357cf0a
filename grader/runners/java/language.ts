import type { Build, BuildOptions, Language } from "@funfair/engine/language";
import type { Source, SourceText } from "@funfair/engine/source";
import type { Ending } from "@funfair/engine/transcript";
import { UserError } from "@funfair/support/user-error";
import { prestart } from "../shared/harness-process";
import { harnessRunner } from "../shared/harness-runner";
import type { Launch } from "../shared/launch";
import { type Compiled, compile, warmCompiler } from "./compile";
import { withHints } from "./compile-hints";
import { harnessLaunch } from "./harness-launch";
import { findJdk } from "./jdk";
import type { Toolkit } from "./jvm-flags";
import { toolkit } from "./toolkit";

/** Sets both JVMs starting, so that the harness is ready by the time that the compiler is done. */
async function start({ confinement }: BuildOptions): Promise<{ tools: Toolkit; launch: Launch }> {
  const tools = await toolkit(confinement.user !== undefined);
  const launch = harnessLaunch(tools, confinement);
  warmCompiler(tools);
  prestart(launch);
  return { tools, launch };
}

/** A program that catches the error and keeps the memory full leaves the harness none. */
function explainDeath(stderr: string): Ending | undefined {
  return /OutOfMemoryError|exit code 71/.test(stderr)
    ? { kind: "limit", detail: "memory" }
    : undefined;
}

async function build(source: Source, options: BuildOptions): Promise<Build> {
  const { entry, files } = source;
  const { tools, launch } = await start(options);
  const { watchable } = options;
  const rebuild = (texts: readonly SourceText[]): Promise<Compiled> =>
    compile(tools, texts, { entry: entry.path, purpose: "grading", watchable });
  const built = await rebuild(files);
  if ("code" in built) {
    return { runner: harnessRunner({ launch, code: built.code, rebuild, explainDeath }) };
  }
  await (await import("./newer-jdk")).requireJdkFor(source, built.problems, tools.jdk);
  return { problems: withHints(built.problems, files) };
}

/** Parses, builds and runs Java. */
export const javaLanguage: Language = {
  readSource: async (files) => (await import("./facts/read-source")).readSource(files),
  tokens: async (file) => (await import("./facts/tokens")).tokensIn(file),
  build,
  // Whatever goes wrong here goes wrong again in `build`, which reports it.
  warmUp: (options) => void start(options).catch(() => {}),
  runLive: async (source, options) => (await import("./live")).runLive(source, options),
  async givenFiles(starter) {
    if (!starter.some(({ text }) => text.includes("DrawingPanel"))) return [];
    const { standalonePanel } = await import("./panel/standalone");
    return [{ path: "DrawingPanel.java", bytes: Buffer.from(standalonePanel()) }];
  },
  compiledFiles: async (source) => (await import("./class-files")).plainClassFiles(source),
  async diagnose() {
    try {
      const { version, home } = findJdk();
      return { ok: true, found: `JDK ${version} in ${home}` };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { ok: false, found: error.problem, fix: error.nextStep };
    }
  },
};
