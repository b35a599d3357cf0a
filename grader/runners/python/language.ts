import type { Build, BuildOptions, Language, Runner, RunRequest } from "@funfair/engine/language";
import type { Source, SourceText } from "@funfair/engine/source";
import type { Ending } from "@funfair/engine/transcript";
import { assetPath } from "@funfair/support/paths";
import { UserError } from "@funfair/support/user-error";
import { prestart } from "../shared/harness-process";
import { harnessRunner } from "../shared/harness-runner";
import type { Launch } from "../shared/launch";
import { readSource } from "./facts/read-source";
import { tokensIn } from "./facts/tokens";
import { findPython, harnessArguments } from "./interpreter";
import { requireLibraryFor, requireSyntaxFor } from "./newer-python";

/** What the harness is sent. It compiles the files itself. */
interface PythonCode {
  entry: string;
  files: SourceText[];
}

/** Every run begins by compiling all the files, so one that makes no call does only that. */
const COMPILE_ONLY: RunRequest = {
  dice: { seed: 1 },
  clock: 0,
  lines: [],
  calls: [],
  stopAfter: {},
  watch: false,
  limits: { steps: 0, output: 0, drawCalls: 0 },
};

async function launchFor({ confinement }: BuildOptions): Promise<Launch> {
  const { program, library } = await findPython(confinement.user);
  return {
    command: program,
    // -S leaves out every installed package, so that a program runs alike on every machine.
    args: ["-S", "-W", "ignore", ...harnessArguments("serve", "serve")],
    reads: [...library, assetPath("python")],
    // Without this, the order of a set of strings would differ from one process to the next.
    env: { PYTHONHASHSEED: "0" },
    confinement,
  };
}

/** A program that raises the recursion limit can overflow the interpreter's own stack. */
function explainDeath(stderr: string): Ending | undefined {
  if (/MemoryError/.test(stderr)) return { kind: "limit", detail: "memory" };
  const overflowed = /SIGSEGV|exit code (139|3221225725)\b|recover from stack overflow/.test(
    stderr,
  );
  return overflowed ? { kind: "limit", detail: "stack" } : undefined;
}

/** The runner if its program compiles, or else the syntax error. Its variants are tried alike. */
async function compiled(runner: Runner): Promise<Build> {
  const { kind, detail = "", hint, place } = (await runner.run(COMPILE_ONLY, undefined)).ending;
  if (kind === "limit") return { problems: [{ message: "The program is too large to compile." }] };
  if (kind === "crashed") return { problems: [{ message: detail, hint, place }] };
  const variant: Runner["variant"] = async (files) => {
    const built = await runner.variant(files);
    return "runner" in built ? compiled(built.runner) : built;
  };
  return { runner: { ...runner, variant } };
}

async function build({ entry, files }: Source, options: BuildOptions): Promise<Build> {
  const python = await findPython(options.confinement.user);
  const codeOf = (texts: readonly SourceText[]): PythonCode => ({
    entry: entry.path,
    files: texts.map(({ path, name, text }) => ({ path, name, text })),
  });
  const runner = harnessRunner({
    launch: await launchFor(options),
    code: codeOf(files),
    rebuild: async (texts) => ({ code: codeOf(texts) }),
    explain(ending) {
      requireLibraryFor(ending, python);
      return ending;
    },
    explainDeath,
  });
  const built = await compiled(runner);
  if ("problems" in built) {
    await runner.close();
    await requireSyntaxFor(files, built.problems[0]?.place, python);
  }
  return built;
}

/** Parses, builds and runs Python. */
export const pythonLanguage: Language = {
  readSource,
  tokens: tokensIn,
  build,
  // Whatever goes wrong here goes wrong again in `build`, which reports it.
  warmUp: (options) => void launchFor(options).then(prestart, () => {}),
  runLive: async (source, options) => (await import("./live")).runLive(source, options),
  givenFiles: async () => [],
  async diagnose() {
    try {
      const { version, program } = await findPython();
      return { ok: true, found: `Python ${version} at ${program}` };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { ok: false, found: error.problem, fix: error.nextStep };
    }
  },
};
