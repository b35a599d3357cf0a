import type { Build, BuildOptions, Language } from "@funfair/engine/language";
import type { Source } from "@funfair/engine/source";
import { prestart } from "../shared/harness-process";
import { harnessRunner } from "../shared/harness-runner";
import { harnessLaunch } from "./launch";
import { checkTypes } from "./types/check-types";

// The parser and compiler load on first use, so that `warmUp` can start the harness before them.
const readSource: Language["readSource"] = async (files) =>
  (await import("./source/read-source")).readSource(files);

async function build(source: Source, options: BuildOptions): Promise<Build> {
  const { compile } = await import("./compile/compile");
  const built = compile(source.entry.path, source.files, options);
  if ("problems" in built) return built;
  const { withHint } = await import("./hints/crashes");
  const runner = harnessRunner({
    launch: harnessLaunch(options.confinement),
    code: built.code,
    explain: (ending) => withHint(ending, source.files),
    rebuild: async (files) => compile(source.entry.path, await readSource(files), options),
  });
  return { runner };
}

export const language: Language = {
  readSource,
  tokens: async (file) => (await import("./source/tokens")).tokensIn(file),
  build,
  checkTypes,
  warmUp: ({ confinement }) => prestart(harnessLaunch(confinement)),
  runLive: async (source, options) => (await import("./live")).runLive(source, options),
  givenFiles: async (_, forbidden) => (await import("./given")).givenFiles(forbidden),
  async diagnose() {
    const found = `Node ${process.versions.node}`;
    if (Number.parseInt(process.versions.node, 10) >= 20) return { ok: true, found };
    return { ok: false, found, fix: "Install Node 20 or later." };
  },
};
