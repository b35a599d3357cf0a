import type { Problem, Source, SourceFile } from "@funfair/engine/source";
import type { Place } from "@funfair/engine/transcript";
import { UserError } from "@funfair/support/user-error";
import { CLASSES, nameOf, ParsedFile } from "./facts/parsed-file";
import { type Node, parse } from "./facts/syntax";
import type { Jdk } from "./jdk";

/** Something that Java gained after 17, with the first JDK in which the grader can build it. */
interface Feature {
  what: string;
  since: number;
  place?: Place;
}

const isLooseMain = (node: Node): boolean =>
  node.type === "method_declaration" && nameOf(node) === "main" && !node.inside(CLASSES);

/** Syntax of which an older javac says only that it expected something else. */
const SYNTAX: [shows: (node: Node) => boolean, what: string, since: number][] = [
  [isLooseMain, "a main method outside a class", 21],
  [({ type }) => type === "pattern" || type === "record_pattern", "a pattern", 21],
  [({ type }) => type === "underscore_pattern", "_ as a name", 21],
  [
    ({ type, text }) => type === "import_declaration" && /^import\s+module\s/.test(text),
    "import module",
    25,
  ],
];

const LIST_METHOD =
  /method ((get|add|remove)(First|Last)|reversed)\(.*\s+location:.*\b(java\.util\.)?(List|ArrayList|Vector|Stack|LinkedHashSet|TreeSet)\b/;

/** What an older javac says of the newer library, and of syntax that it can name. */
const COMPLAINTS: [pattern: RegExp, what: string, since: number][] = [
  [/call to (super|this) must be first statement in constructor/, "code before super(…)", 25],
  [/(patterns in switch|null in switch).* preview feature/, "a pattern or null in a switch", 21],
  [LIST_METHOD, "a new method of lists", 21],
  [
    /method (clamp|ceilDiv|ceilMod)\(.*\s+location: class (java\.lang\.)?Math\b/,
    "a new method of Math",
    21,
  ],
  [/method repeat\(.*\s+location:.*\bStringBu(ilder|ffer)\b/, "StringBuilder's repeat", 21],
  [/method of\(.*\s+location: class (java\.util\.)?Locale\b/, "Locale.of", 19],
  [/no suitable method found for sleep\((java\.time\.)?Duration\)/, "sleep with a Duration", 19],
];

async function syntaxIn(source: SourceFile): Promise<Feature[]> {
  const file = new ParsedFile(source, await parse(source.text));
  return SYNTAX.flatMap(([shows, what, since]) => {
    const node = file.nodes.find(shows);
    return node ? [{ what, since, place: file.place(node) }] : [];
  });
}

/** Courses have classes of their own named IO. Java's has only these methods. */
function usesOfIo(files: readonly SourceFile[]): Feature[] {
  const declared = files.some(({ classes }) => classes.some(({ name }) => name === "IO"));
  const calls = files.flatMap((file) => file.calls).filter(({ receiver }) => receiver === "IO");
  const isJavas = !declared && calls.every(({ name }) => /^(print|println|readln)$/.test(name));
  return isJavas ? calls.map((place) => ({ what: "the class IO", since: 25, place })) : [];
}

/**
 * Throws where a program that did not build needs a newer JDK. That is the machine's fault, so the
 * program gets no mark. One with a syntax error would build nowhere, and keeps its problems.
 */
export async function requireJdkFor(
  { files }: Source,
  problems: readonly Problem[],
  { major }: Jdk,
): Promise<void> {
  if (files.some((file) => file.problems.length > 0)) return;
  const features: Feature[] = [
    ...(await Promise.all(files.map(syntaxIn))).flat(),
    ...usesOfIo(files),
    ...problems.flatMap(({ message, place }) =>
      COMPLAINTS.filter(([pattern]) => pattern.test(message)).map(([, what, since]) => ({
        what,
        since,
        place,
      })),
    ),
  ];
  const [newest] = features.sort((a, b) => b.since - a.since);
  if (!newest || newest.since <= major) return;
  const { what, since, place } = newest;
  const where = place ? `${place.file}, line ${place.line},` : "The program";
  throw new UserError(
    `${where} uses ${what}, which needs JDK ${since} or later. This is JDK ${major}, so the program cannot be judged here.`,
    `Install JDK ${since} or later (Temurin from https://adoptium.net), set JAVA_HOME to its folder, and run the command again.`,
  );
}
