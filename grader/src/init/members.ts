/** The methods and constructors of a file that others can call, read from its tokens. */
import { closerOf, type Word, wordsOf } from "../submission/words";
import type { Solution } from "./solution";

/** A method, a function or a constructor. */
export interface Member {
  /** As written; `new` for a constructor. */
  name: string;
  /** Its class, or else its file. */
  owner: string;
  inClass: boolean;
  /** Whether it needs no instance. */
  isStatic: boolean;
  /** Each parameter as written, with its type. */
  parameters: string[];
  /** Its declaration, from the start of its line up to its body. */
  heading: string;
}

function parametersIn(text: string, words: readonly Word[], open: number): string[] {
  const close = closerOf(words, open);
  const depth = (words[open]?.depth ?? 0) + 1;
  const commas = words
    .slice(open, close)
    .filter((it) => it.text === "," && it.depth === depth && !it.inType);
  const edges = [words[open], ...commas, words[close]] as Word[];
  return edges
    .slice(1)
    .map((edge, at) => text.slice(edges[at]?.range.end, edge.range.start).trim())
    .filter((parameter) => parameter !== "" && !/^(self|cls)\b/.test(parameter));
}

/** The entry file's members, but for `main` and the private ones. */
export async function membersOf({ language, entry }: Solution): Promise<Member[]> {
  const { text, classes, methods } = entry;
  const words = wordsOf(text, (await (await language.load()).tokens?.(entry)) ?? []);
  const lines = text.split("\n");
  const opensBody = language.id === "python" ? /^:$/ : /^(\{|=>)$/;
  const constructors = words.flatMap(({ text: name, line }, at) => {
    const owner = classes.findLast((it) => it.line < line)?.name;
    const isMade = /^(new|\.)$/.test(words[at - 1]?.text ?? "");
    const isNamed = entry.namesItsClass ? name === owner : /^(constructor|__init__)$/.test(name);
    return owner && isNamed && !isMade && words[at + 1]?.text === "("
      ? [{ name, line, owner }]
      : [];
  });
  const members = [...constructors, ...methods].flatMap((found): Member[] => {
    const { name, line, owner } = found;
    const at = words.findIndex((word) => word.line >= line && word.text === name);
    const open = words.findIndex((word, later) => later > at && word.text === "(");
    const close = closerOf(words, open);
    const body = words
      .slice(close)
      .find((it) => it.depth === words[at]?.depth && opensBody.test(it.text));
    if (at < 0 || !body) return [];
    const heading = text.slice(
      text.lastIndexOf("\n", words[at]?.range.start) + 1,
      body.range.start,
    );
    const modifiers = heading.slice(0, heading.indexOf(`${name}`));
    const isPrivate = /\bprivate\b/.test(modifiers) || /^(#|_(?!_(init|str|eq)__))/.test(name);
    const inClass =
      classes.some((it) => it.name === owner) && !/\bfunction\b|^def /.test(modifiers);
    const isStatic =
      !inClass ||
      /\bstatic\b|@(static|class)method/.test(lines[line - 2]?.match(/@\w+/) + modifiers);
    if (isPrivate || name === "main") return [];
    const parameters = parametersIn(text, words, open);
    const isConstructor = constructors.includes(found);
    return [{ name: isConstructor ? "new" : name, owner, inClass, isStatic, parameters, heading }];
  });
  const isExported = ({ inClass, heading }: Member): boolean => inClass || /^export /.test(heading);
  return /^export /m.test(text) ? members.filter(isExported) : members;
}
