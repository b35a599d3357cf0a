import { isBuiltin } from "node:module";
import type { Problem, SourceFile } from "@funfair/engine/source";
import { nearest } from "@funfair/support/suggest";
import { IDLE, LIBRARIES, type Module, STAND_INS } from "../code";
import { readsOf } from "../source/constants";
import { bindingsOf } from "../source/imports";
import { parse } from "../source/parse";
import { isPanelCopy, isRelative, resolveImport } from "../source/resolve";

const KEYBOARD_MODULES = /readline|prompt|inquirer/;

function targetOf(
  from: string,
  specifier: string,
  files: readonly SourceFile[],
): string | undefined {
  if (LIBRARIES.includes(specifier)) return specifier;
  const standIn = STAND_INS.find((name) => specifier.replace(/^node:/, "") === name);
  if (standIn) return `node:${standIn}`;
  return (
    resolveImport(from, specifier, files)?.path ??
    (isPanelCopy(specifier) ? "@funfair/drawing-panel" : undefined)
  );
}

/** Editors add imports of Node's modules by accident. One whose names are never used does no harm. */
function isIdle(file: SourceFile, specifier: string): boolean {
  const tree = parse(file);
  const names = bindingsOf(tree).filter(({ from }) => from === specifier);
  const { alone } = readsOf(tree);
  return isBuiltin(specifier) && names.length > 0 && names.every(({ local }) => !alone.has(local));
}

function refusal(specifier: string, allowed: readonly string[]): string {
  if (isRelative(specifier)) {
    return `It imports "${specifier}", but there is no such file. Check the name, and hand that file in too.`;
  }
  if (KEYBOARD_MODULES.test(specifier)) {
    return `It imports "${specifier}", which exercises may not use. Read input with Scanner from "@funfair/basics", or with node:readline, prompt-sync or readline-sync.`;
  }
  const why = isBuiltin(specifier) ? "exercises may not use" : "is not one of the given libraries";
  const next = /funfair|basics/i.test(specifier)
    ? `Did you mean "${nearest(specifier, allowed)}"?`
    : `Import only your own files (starting with "./") and ${allowed.join(", ")}.`;
  return `It imports "${specifier}", which ${why}. ${next}`;
}

/** What each import of a file stands for. `script` shows which imports were only of types. */
export function link(
  file: SourceFile,
  script: string,
  files: readonly SourceFile[],
  forbidden: readonly string[],
): { links: Module["links"]; problems: Problem[] } {
  const links: Module["links"] = [];
  const problems: Problem[] = [];
  const allowed = LIBRARIES.filter((name) => !forbidden.includes(name));
  for (const { name, ...place } of file.imports) {
    const target = targetOf(file.path, name, files);
    const kept = ["'", '"'].some((quote) => script.includes(`require(${quote}${name}${quote}`));
    if (forbidden.includes(target ?? name)) {
      const message = `It imports "${name}", which this exercise does not allow. Write that part yourself.`;
      problems.push({ message, place });
    } else if (target !== undefined) links.push([name, target]);
    else if (kept && isIdle(file, name)) links.push([name, IDLE]);
    else if (kept) problems.push({ message: refusal(name, allowed), place });
  }
  return { links, problems };
}
