import { existsSync, lstatSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { writeAtomically } from "./atomic";
import { digest } from "./digest";

/**
 * A page with a last line that vouches for its name and its text. A page that someone has edited,
 * copied or renamed no longer fits that line, and is theirs from then on.
 */
export function sealed(name: string, page: string): string {
  return `${page}\n<!-- Funfair ${digest([name, page], 16)} -->\n`;
}

/** Whether a page begins and ends as those of version 1 do, which had no such line. */
export function isUnsealedPage(page: string): boolean {
  return page.includes('<meta name="generator" content="Funfair">') && page.endsWith("</html>");
}

function isOurs(path: string, unsealedToo = false): boolean {
  if (!path.endsWith(".html") || !lstatSync(path).isFile()) return false;
  const text = readFileSync(path, "utf8");
  if (unsealedToo && isUnsealedPage(text)) return true;
  return text === sealed(basename(path), text.slice(0, text.lastIndexOf("\n<!-- Funfair ")));
}

/** The names of the pages in a folder that Funfair wrote and no one has changed, but for `except`. */
export function ownPages(
  folder: string,
  { except = new Set<string>(), unsealedToo = false },
): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).filter(
    (name) => !except.has(name) && isOurs(join(folder, name), unsealedToo),
  );
}

/** The first of `nameFor(1)`, `nameFor(2)` and so on that is not taken in a folder. */
export function freeName(folder: string, nameFor: (number: number) => string): string {
  let number = 1;
  while (existsSync(join(folder, nameFor(number)))) number += 1;
  return nameFor(number);
}

/** Writes a page if it has changed. Someone else's file in its place is renamed, and its new name returned. */
export async function writePage(
  folder: string,
  name: string,
  page: string,
): Promise<string | undefined> {
  const path = join(folder, name);
  const text = sealed(name, page);
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (found?.isFile() && readFileSync(path, "utf8") === text) return undefined;
  const keptAs =
    found && !isOurs(path)
      ? freeName(folder, (number) => name.replace(/\.html$/, `.yours-${number}.html`))
      : undefined;
  if (keptAs) renameSync(path, join(folder, keptAs));
  await writeAtomically(path, text);
  return keptAs;
}
