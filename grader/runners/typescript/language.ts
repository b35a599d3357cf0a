import type { Build, BuildOptions, Language } from "@funfair/engine/language";
import type { Source, SourceFile } from "@funfair/engine/source";
import { prestart } from "../shared/harness-process";
import { harnessRunner } from "../shared/harness-runner";
import type { Code } from "./code";
import { harnessLaunch } from "./launch";
import { checkTypes } from "./types/check-types";

// The parser and compiler load on first use, so that `warmUp` can start the harness before them.
const readSource: Language["readSource"] = async (files) =>
  (await import("./source/read-source")).readSource(files);

async function build(source: Source, options: BuildOptions): Promise<Build> {
  const { compile } = await import("./compile/compile");
  const { withHint } = await import("./hints/crashes");
  const sources = new WeakMap<Code, readonly SourceFile[]>();
  function compileFiles(files: readonly SourceFile[]): ReturnType<typeof compile> {
    const compiled = compile(source.entry.path, files, options);
    if ("code" in compiled) sources.set(compiled.code, files);
    return compiled;
  }
  const built = compileFiles(source.files);
  if ("problems" in built) return built;
  const runner = harnessRunner({
    launch: harnessLaunch(options.confinement),
    code: built.code,
    explain: (ending, code) => withHint(ending, sources.get(code) ?? []),
    rebuild: async (files) => compileFiles(await readSource(files)),
  });
  return { runner };
}

export const language: Language = {
  readSource,
  tokens: async (file) => (await import("./source/tokens")).tokensIn(file),
  build,
  checkTypes,
  inDialect: async (file) => (await import("./compile/as-javascript")).asJavaScript(file),
  warmUp: ({ confinement }) => prestart(harnessLaunch(confinement)),
  runLive: async (source, options) => (await import("./live")).runLive(source, options),
  givenFiles: async (_, forbidden) => (await import("./given")).givenFiles(forbidden),
  async diagnose() {
    const found = `Node ${process.versions.node}`;
    if (Number.parseInt(process.versions.node, 10) >= 20) return { ok: true, found };
    return { ok: false, found, fix: "Install Node 20 or later." };
  },
};
