import type { Problem, SourceText } from "@funfair/engine/source";
import { compileRequest, type Intent } from "./compile-request";
import { CompilerProcess } from "./compiler-process";
import type { Toolkit } from "./jvm-flags";
import { withoutPackages, withoutStrayImports } from "./repairs";

/** A compiled submission, as the harness loads it. */
export interface JavaCode {
  /** The class to start, if the entry file has one with a `main`. */
  main?: string;
  /** Each class file in base 64. One that the grader supplied has no `file`. */
  classes: { name: string; file?: string; bytes: string }[];
}

/** The outcome of a compilation. */
export type Compiled = { code: JavaCode } | { problems: Problem[] };

let compiler: CompilerProcess | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** The one compiler of this process, started if need be. */
export function warmCompiler(toolkit: Toolkit): CompilerProcess {
  if (!compiler || compiler.dead) compiler = new CompilerProcess(toolkit);
  return compiler;
}

async function askCompiler(toolkit: Toolkit, request: object, tries: number): Promise<Compiled> {
  const reply = await warmCompiler(toolkit).ask(request);
  if ("line" in reply) return JSON.parse(reply.line);
  // What wore the compiler out may have been an earlier submission, or the machine.
  if (tries > 1) return askCompiler(toolkit, request, tries - 1);
  if (reply.overran) return { problems: [{ message: "The program takes too long to compile." }] };
  throw new Error(`The Java compiler stopped: ${reply.diagnostics.trim()}`);
}

function compileAsGiven(
  toolkit: Toolkit,
  files: readonly SourceText[],
  intent: Intent,
): Promise<Compiled> {
  const request = compileRequest(toolkit.jdk, files, intent);
  const compiled = queue.then(() => askCompiler(toolkit, request, 2));
  queue = compiled.catch(() => {});
  return compiled;
}

/** Compiles files in the warm compiler, and forgives faults that say nothing of the program. */
export async function compile(
  toolkit: Toolkit,
  files: readonly SourceText[],
  intent: Intent,
): Promise<Compiled> {
  const asGiven = await compileAsGiven(toolkit, files, intent);
  if ("code" in asGiven) return asGiven;
  const tidied = withoutStrayImports(files, asGiven.problems);
  const compiled = tidied ? await compileAsGiven(toolkit, tidied, intent) : asGiven;
  const flattened = "problems" in compiled && withoutPackages(tidied ?? files);
  const flat = flattened && (await compileAsGiven(toolkit, flattened, intent));
  return flat && "code" in flat ? flat : compiled;
}
