import { randomInt } from "node:crypto";
import * as files from "node:fs";
import { type Host, terminalHost } from "@funfair/basics/host";
import { liveView } from "@funfair/drawing-panel/live";
import type { Source } from "@funfair/engine/source";
import type { Ending, Place } from "@funfair/engine/transcript";
import { plain } from "@funfair/support/plain";
import { compile } from "./compile/compile";
import { Roller } from "./harness/dice";
import { execute } from "./harness/execute";
import { Realms } from "./harness/realms";
import { withHint } from "./hints/crashes";
import { STOP } from "./port";
import { realFolder } from "./real-folder";
import { realmScripts } from "./realm-scripts";

export interface LiveOptions {
  seed?: number;
  args?: readonly string[];
  /** Replaces parts of the terminal, or of the browser tab that shows the panel. */
  host?: Partial<Host>;
}

const COMPLAINTS: Partial<Record<Ending["kind"], (detail: string) => string>> = {
  crashed: (detail) => detail,
  blocked: (detail) => `The program reached for ${detail}, which exercises may not use.`,
  missing: () => "There is nothing to run. Export a function called main.",
  limit: (detail) =>
    detail === "stack"
      ? "A function kept calling itself and never returned."
      : "The program ran out of memory.",
};

const LEFT_OPEN =
  "Hint: the program has nothing left to do, but it cannot end until it calls close() on its readline interface. Ctrl-C stops it.";

function complain(message: string, place?: Place): void {
  process.stderr.write(plain(`${place ? `${place.file}:${place.line}: ` : ""}${message}\n`));
}

/** Runs a program as the grader would, but with a person, real time, real files and no limit on steps. */
export async function runLive(source: Source, options: LiveOptions): Promise<number> {
  const built = compile(source.entry.path, source.files, { forbiddenImports: [] });
  if ("problems" in built) {
    for (const { message, place } of built.problems) complain(message, place);
    return 1;
  }
  const dice = new Roller({ seed: options.seed ?? randomInt(2 ** 32) });
  const view = liveView();
  const terminal = { ...terminalHost(files), draw: view.draw, sleep: view.sleep, ...options.host };
  const world = {
    ...terminal,
    random: (bound: number): number => dice.roll(bound),
    readLine(): string | null {
      view.flush();
      return terminal.readLine();
    },
    leftOpen: (): void => complain(LEFT_OPEN),
    seededDraw(): void {},
    returned(): void {},
    now: Date.now,
    folder: realFolder(process.cwd()),
    outOfInput(): never {
      if (process.stdout.isTTY) terminal.write("\n");
      throw STOP;
    },
  };
  const realm = new Realms(realmScripts()).fresh();
  const { ending, exitCode } = await execute(realm, built.code, world, {
    steps: Infinity,
    args: options.args,
  });
  const complaint = COMPLAINTS[ending.kind]?.(ending.detail ?? "");
  if (complaint !== undefined) complain(complaint, ending.place);
  const { hint } = withHint(ending, source.files);
  if (hint) complain(`Hint: ${hint}`);
  view.close();
  return complaint === undefined ? exitCode : 1;
}
