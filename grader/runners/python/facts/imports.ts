import type { Named, SourceText } from "@funfair/engine/source";
import type { Node } from "../../shared/syntax-tree";
import type { ParsedFile } from "./parsed-file";

/** One name that an import brings in. */
export interface Import extends Named {
  /** Its full dotted name: `random.randint` for `from random import randint`. */
  target: string;
  /** What the file calls it; `*` for all that a module has. */
  alias: string;
}

function importsOf(file: ParsedFile, statement: Node): Import[] {
  const from = statement.part("module_name")?.text.replace(/\s/g, "");
  const taken = statement.children.filter(
    (it) => it.role === "name" || it.type === "wildcard_import",
  );
  return taken.map((node) => {
    const written = (node.part("name") ?? node).text;
    return {
      ...file.place(statement),
      name: from ?? written,
      target: from ? `${from}.${written}` : written,
      alias: node.part("alias")?.text ?? written,
    };
  });
}

/** A file's imports, each named for its module. */
export function importsIn(file: ParsedFile): Import[] {
  return file.all("import_statement", "import_from_statement").flatMap((it) => importsOf(file, it));
}

/** What a dotted name may stand for: `random.randint` for `r.randint`, after `import random as r`. */
export function meaningsOf(written: string, imports: readonly Import[]): string[] {
  const [first = ""] = written.split(".");
  const imported = imports.flatMap(({ alias, target }) => {
    if (alias === "*") return [target.replace("*", () => written)];
    return alias === first ? [target + written.slice(first.length)] : [];
  });
  return [written, ...imported];
}

function stemOf({ path, name }: SourceText): string {
  return path.replace(/[^/]*$/, () => name).replace(/\/__init__$/, "");
}

/** The paths of the files that a file imports: from beside it, or else from a folder above it. */
export function filesUsed(
  user: SourceText,
  imports: readonly Import[],
  all: readonly SourceText[],
): string[] {
  const folders = user.path.split("/").slice(0, -1);
  const used = imports.flatMap(({ target }) => {
    const parts = target.split(".").filter(Boolean);
    for (let depth = folders.length; depth >= 0; depth--) {
      const stems = parts.map((_, at) =>
        [...folders.slice(0, depth), ...parts.slice(0, at + 1)].join("/"),
      );
      const found = all.filter((file) => file !== user && stems.includes(stemOf(file)));
      if (found.length > 0) return found;
    }
    return [];
  });
  return [...new Set(used.map(({ path }) => path))];
}
