import { posix } from "node:path";
import type { Named } from "@funfair/engine/source";
import { CLASSES, nameOf, type ParsedFile } from "./parsed-file";

/** A file's imports, without the word `static`. */
export function importsIn(file: ParsedFile): Named[] {
  return file.all("import_declaration").map((node) => ({
    name: node.text.replace(/^import\s+(static\s)?|[\s;]/g, ""),
    ...file.place(node),
  }));
}

function packageOf(file: ParsedFile): string {
  return file.all("package_declaration")[0]?.text.replace(/^package|[\s;]/g, "") ?? "";
}

/** Its top-level classes. A file too broken to show them is taken to hold its namesake. */
function offeredBy(file: ParsedFile): string[] {
  const names = file
    .all(...CLASSES)
    .filter((node) => !node.inside(CLASSES))
    .map(nameOf);
  return file.all("ERROR").length > 0 ? [...new Set([...names, file.source.name])] : names;
}

/** Whether a file is a copy of the given DrawingPanel under another name. Ours takes its place. */
export function isPanelCopy(file: ParsedFile): boolean {
  return offeredBy(file)[0] === "DrawingPanel";
}

/** How likely it is that `user` means the class in `home`, when several files declare one so named. */
function claim(user: ParsedFile, name: string, home: ParsedFile): number {
  const inPackage = packageOf(home);
  const imported = importsIn(user).map((each) => each.name);
  const reasons = [
    imported.some((each) => `${each}.`.startsWith(`${inPackage}.${name}.`)),
    inPackage === packageOf(user),
    imported.includes(`${inPackage}.*`),
    posix.dirname(home.source.path) === posix.dirname(user.source.path),
    posix.basename(home.source.path) === `${name}.java`,
    home.source.name === name,
  ];
  return reasons.reduce((sum, holds) => 2 * sum + Number(holds), 0);
}

/** A method or variable may be spelled like a class; what stands before a dot may be either. */
function classNamesIn(file: ParsedFile, variables: ReadonlySet<string>): Set<string> {
  const qualifiers = file.all("identifier").filter(({ role, parent, text }) => {
    if (parent?.type === "scoped_identifier")
      return !parent.inside(new Set(["package_declaration"]));
    const beforeDot = role === "object" || (role === "field" && parent?.role === "object");
    const loose = /^(method_reference|ERROR|(marker_)?annotation)$/.test(parent?.type ?? "");
    return (beforeDot || loose) && !variables.has(text);
  });
  return new Set([...file.all("type_identifier"), ...qualifiers].map(({ text }) => text));
}

/** Finds the files that a file needs: for each class that it names, the likeliest home. */
export function referenceFinder(
  files: readonly ParsedFile[],
): (file: ParsedFile, variables: ReadonlySet<string>) => string[] {
  const homes = new Map<string, ParsedFile[]>();
  for (const file of files.filter((each) => !isPanelCopy(each))) {
    for (const name of offeredBy(file)) homes.set(name, [...(homes.get(name) ?? []), file]);
  }
  return (file, variables) => {
    const own = new Set([...offeredBy(file), ...file.all(...CLASSES).map(nameOf)]);
    const fromJdk = importsIn(file).filter(({ name }) => /^javax?\./.test(name));
    const used = [...classNamesIn(file, variables)]
      .filter((name) => !own.has(name) && !fromJdk.some((each) => each.name.endsWith(`.${name}`)))
      .flatMap((name) =>
        [...(homes.get(name) ?? [])]
          .sort((a, b) => claim(file, name, b) - claim(file, name, a))
          .slice(0, 1),
      );
    return [...new Set(used.map(({ source }) => source.path))];
  };
}
