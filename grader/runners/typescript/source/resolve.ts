import type { SourceText } from "@funfair/engine/source";
import { isJavaScript } from "../file-kinds";
import { pathFunctions } from "../realm/paths";

const { basename, dirname, join } = pathFunctions;

export function isRelative(specifier: string): boolean {
  return /^\.\.?([\\/]|$)/.test(specifier);
}

/** Whether an import names a copy of the given panel, which the real one stands in for. */
export function isPanelCopy(specifier: string): boolean {
  return isRelative(specifier) && /\/drawing-?panel(\.[jt]s)?$/i.test(specifier);
}

function stem(path: string): string {
  return path.replace(/\.[cm]?[jt]s$/i, "");
}

/**
 * The file that an import means. Uploads lose folders and gain suffixes, and most students' systems
 * ignore letter case, so failing an exact match the nearest file of that name will do.
 */
export function resolveImport<File extends SourceText>(
  from: string,
  specifier: string,
  files: readonly File[],
): File | undefined {
  if (!isRelative(specifier)) return undefined;
  const folder = dirname(from);
  const wanted = stem(join(folder, specifier.replaceAll("\\", "/")));
  const isForeign = ({ path }: File): number => Number(isJavaScript(path) !== isJavaScript(from));
  const others = files
    .filter(({ path }) => path !== from)
    .sort((a, b) => isForeign(a) - isForeign(b));
  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const namesakes = others.filter(({ name }) => same(name, basename(wanted)));
  return (
    others.find(({ path }) => stem(path) === wanted) ??
    others.find(({ path }) => same(stem(path), wanted)) ??
    others.find(({ path }) => same(stem(path), join(wanted, "index"))) ??
    namesakes.find(({ path }) => same(dirname(path), dirname(wanted))) ??
    namesakes.find(({ path }) => dirname(path) === folder) ??
    namesakes[0]
  );
}
