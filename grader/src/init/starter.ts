import type { Member } from "./members";
import type { Solution } from "./solution";

const NOT_WRITTEN = '"This is not written yet."';

function stub({ heading }: Member, language: string): string {
  const indent = /^\s*/.exec(heading)?.[0] ?? "";
  const start = heading.trimEnd();
  if (language === "python")
    return `${start}:\n${indent}    raise NotImplementedError(${NOT_WRITTEN})`;
  const body =
    language === "java"
      ? `    throw new UnsupportedOperationException(${NOT_WRITTEN});`
      : `  throw new Error(${NOT_WRITTEN});`;
  const arrow = /\b(const|let)\b/.test(start) && !/\bfunction\b/.test(start) ? " =>" : "";
  return `${start}${arrow} {\n${indent}${body}\n${indent}}`;
}

/** A starter that has the solution's shape, and none of its code. */
export function starterText(
  { language, entry }: Solution,
  members: readonly Member[],
  hasMain: boolean,
): string {
  const { id } = language;
  const todo = "TODO: write the program that README.md describes.";
  const stubs = (owner?: string): string[] =>
    members.filter((it) => (it.inClass ? it.owner : undefined) === owner).map((it) => stub(it, id));
  const owners = [...new Set(members.filter((it) => it.inClass).map((it) => it.owner))];
  const joined = (parts: string[], gap = "\n\n"): string => parts.filter(Boolean).join(gap);
  if (id === "python") {
    const classes = owners.map((owner) => `class ${owner}:\n${joined(stubs(owner))}`);
    const main = `def main():\n    # ${todo}\n    pass\n\n\nif __name__ == "__main__":\n    main()`;
    return `${joined([...classes, ...stubs(), hasMain ? main : ""], "\n\n\n")}\n`;
  }
  if (id === "java") {
    const imports = entry.text.match(/^import .*;/gm)?.join("\n") ?? "";
    const main = `    public static void main(String[] args) {\n        // ${todo}\n    }`;
    const body = joined([hasMain ? main : "", ...stubs(entry.name)]);
    const others = owners
      .filter((it) => it !== entry.name)
      .map((it) => `class ${it} {\n${joined(stubs(it))}\n}`);
    return `${joined([imports, `public class ${entry.name} {\n${body}\n}`, ...others])}\n`;
  }
  const imports = entry.text.match(/^import .* from ["'](@funfair|node:).*/gm)?.join("\n") ?? "";
  const classes = owners.map((owner) => `export class ${owner} {\n${joined(stubs(owner))}\n}`);
  const main = `export function main(): void {\n  // ${todo}\n}`;
  return `${joined([imports, ...classes, ...stubs(), hasMain ? main : ""])}\n`;
}
