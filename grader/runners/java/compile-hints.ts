import type { Problem, SourceFile } from "@funfair/engine/source";
import { misspelt } from "@funfair/support/suggest";

const PACKAGES: readonly [RegExp, string][] = [
  [
    /^(Scanner|Random|Arrays|Collections|(Array|Linked)?List|(Hash|Tree)?(Map|Set)|InputMismatchException)$/,
    "java.util",
  ],
  [
    /^(File|File(Reader|Writer)|Print(Stream|Writer)|Buffered(Reader|Writer)|InputStreamReader|(IO|FileNotFound)Exception)$/,
    "java.io",
  ],
  [/^(Color|Graphics|Font)$/, "java.awt"],
  [/^(DecimalFormat|NumberFormat)$/, "java.text"],
  [/^(LocalDate|LocalDateTime)$/, "java.time"],
];

const WELL_KNOWN =
  `String System Scanner Math Integer Double Random print println printf next nextInt
  nextLine nextDouble equals equalsIgnoreCase length charAt substring startsWith contains
  toLowerCase toUpperCase parseInt parseDouble random true false`.split(/\s+/);

const NOT_FOUND = /^cannot find symbol\s+symbol:\s+(\w+) ([\w$]+)|^package ([\w$]+) does not exist/;
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"/g;

function hintFor({ message, place }: Problem, files: readonly SourceFile[]): string | undefined {
  if (/^(int|double|long|char|boolean) cannot be dereferenced/.test(message)) {
    const line = files.find(({ path }) => path === place?.file)?.text.split("\n")[
      (place?.line ?? 0) - 1
    ];
    const cure = line?.includes(".equals(") ? " Compare it with ==, and not with .equals." : "";
    return `A value of the type ${message.split(" ")[0]} has no methods.${cure}`;
  }
  const [, kind, symbol, qualifier] = NOT_FOUND.exec(message) ?? [];
  const name = symbol ?? qualifier;
  if (!name) return undefined;
  const home = kind !== "method" && PACKAGES.find(([names]) => names.test(name))?.[1];
  if (home)
    return `${name} must be imported. Add this line above the class: import ${home}.${name};`;
  if (name === "length" && /location:.* (java\.lang\.String|\S+\[\])$/m.test(message)) {
    return "A String has length() with brackets, and an array has length without them.";
  }
  const code = files.map(({ text }) => text.replace(NOT_CODE, "")).join("\n");
  const declarations = code.matchAll(
    /\b(?:[A-Z]\w*|int|long|double|char|boolean|void|class)(?:\[\]|<[^>]*>)*\s+([\w$]+)/g,
  );
  const declared = [...declarations].map(([, word = ""]) => word);
  if (kind === "variable" && declared.includes(name)) {
    return `${name} is declared, but not where this line can see it. A variable is known only after its declaration, and within the { } around it.`;
  }
  const near = misspelt(name, [...declared, ...WELL_KNOWN]);
  return (
    near && `Java finds no ${name} here. If you meant ${near}, spell it so: capital letters count.`
  );
}

/** Adds the cure to those of the compiler's errors that beginners usually meet. */
export function withHints(problems: readonly Problem[], files: readonly SourceFile[]): Problem[] {
  return problems.map((problem) => {
    const hint = hintFor(problem, files);
    return hint ? { ...problem, hint } : problem;
  });
}
