import { execFile } from "node:child_process";
import { parse } from "node:path";
import { promisify } from "node:util";
import type { Confinement } from "@funfair/engine/language";
import { findProgram } from "@funfair/support/find-program";
import { assetPath } from "@funfair/support/paths";
import { UserError } from "@funfair/support/user-error";

const OLDEST = 9;

/** How to get Python 3 of at least this minor version. */
export function howToInstall(minor: number): string {
  return (
    `Install Python 3.${minor} or later, from https://www.python.org/downloads or your system's packages ` +
    "(`sudo apt install python3`). Then put it on the PATH, or set FUNFAIR_PYTHON to its full path."
  );
}

/** An installed CPython. */
export interface Interpreter {
  /** The program itself, and not a launcher, link or shim that leads to it. */
  program: string;
  /** As in `3.11.2`. */
  version: string;
  /** As in 11. */
  minor: number;
  /** Where its standard library is. */
  library: string[];
}

/** Python 2 can answer too, and so be named as too old. */
const QUESTION = `import json, os, sys
program = os.path.realpath(getattr(sys, "_base_executable", None) or sys.executable)
print(json.dumps([program, list(sys.version_info[:3]), [it for it in sys.path if it]]))`;

/** Asks a program which Python it is. The answer is a complaint if that one will not do. */
async function inspect(command: string, user: Confinement["user"]): Promise<Interpreter | string> {
  try {
    // The current folder may be a student's, whose files must neither choose nor enter this Python.
    const { stdout } = await promisify(execFile)(command, ["-E", "-S", "-B", "-c", QUESTION], {
      cwd: parse(command).root,
      windowsHide: true,
      ...user,
    });
    const [program, numbers, library]: [string, [number, number], string[]] = JSON.parse(stdout);
    const [[major, minor], version] = [numbers, numbers.join(".")];
    if (major === 3 && minor >= OLDEST) return { program, version, minor, library };
    return `${command} is version ${version}, which is too old.`;
  } catch {
    return `${command} does not run Python.`;
  }
}

function candidates(user: Confinement["user"]): string[] {
  const named = process.env.FUNFAIR_PYTHON;
  if (named) return [findProgram(named) ?? named];
  const names = [...(process.platform === "win32" ? ["py"] : []), "python3", "python"];
  // Another account may be unable to reach a Python in this one's home folder.
  return [
    ...names.flatMap((name) => findProgram(name) ?? []),
    ...(user ? ["/usr/bin/python3"] : []),
  ];
}

async function search(user: Confinement["user"]): Promise<Interpreter> {
  const complaints: string[] = [];
  for (const command of candidates(user)) {
    const found = await inspect(command, user);
    if (typeof found === "object") return found;
    complaints.push(found);
  }
  const problem = ["Python programs need Python, and none was found.", ...complaints].join(" ");
  throw new UserError(problem, howToInstall(OLDEST));
}

const searches = new Map<string, Promise<Interpreter>>();

/** The Python that FUNFAIR_PYTHON names, or else the PATH's first that this account can use. */
export function findPython(user?: Confinement["user"]): Promise<Interpreter> {
  const key = JSON.stringify([user, candidates(user)]);
  const found = searches.get(key) ?? search(user);
  searches.set(key, found);
  return found;
}

/** The arguments that call a function of the harness. Those after them become `sys.argv`. */
export function harnessArguments(module: string, start: string): string[] {
  const imports = `from funfair_harness.${module} import ${start}`;
  const code = `import sys; sys.path[:] = [sys.argv.pop(1), *filter(None, sys.path)]; ${imports}; ${start}()`;
  return ["-B", "-X", "utf8", "-c", code, assetPath("python")];
}
