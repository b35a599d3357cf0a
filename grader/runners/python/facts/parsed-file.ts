import type { SourceText } from "@funfair/engine/source";
import { IndexedFile } from "../../shared/indexed-file";
import { type Node, parseWith } from "../../shared/syntax-tree";

export const CLASSES: ReadonlySet<string> = new Set(["class_definition"]);
export const FUNCTIONS: ReadonlySet<string> = new Set(["function_definition"]);
/** The definitions whose variables are their own. */
export const SCOPES: ReadonlySet<string> = new Set([...CLASSES, ...FUNCTIONS]);

/** A Python file and its syntax tree, indexed. */
export class ParsedFile extends IndexedFile {
  protected readonly classes = CLASSES;
  protected readonly routines = FUNCTIONS;
}

/** A format that fills with `=`, as in `f"{title:=^30}"`. The grammar takes it for `:=`. */
const FILLED_FORMAT = /:=(?=[<>^][^{}\n]*[{}]|[+ -]?\d*[,_]?\.\d+[a-zA-Z%]?\})/g;
/** The type parameters of a definition. The grammar has no defaults for them. */
const TYPE_PARAMETERS = /^[ \t]*(?:def|class|type) +\w+\[.*?\](?=\s*[(:=])/gm;

/** The text at the same length, with what the grammar lacks respelled as something that it has. */
function respelled(text: string): string {
  return text
    .replace(FILLED_FORMAT, ":*")
    .replace(TYPE_PARAMETERS, (head) => head.replaceAll("=", "|"));
}

/** Parses a file. It needs no Python. */
export async function parseFile(source: SourceText): Promise<ParsedFile> {
  return new ParsedFile(source, await parseWith("python", source.text, respelled(source.text)));
}

/** A node's children, without brackets, commas and comments. */
export function partsOf(node: Node | undefined): Node[] {
  return node?.children.filter((child) => !child.isComment && /^\w/.test(child.type)) ?? [];
}

/** Whether a statement is only a string, which serves as a comment wherever it stands. */
export function isDocstring(node: Node): boolean {
  const [only, ...more] = node.children;
  return node.type === "expression_statement" && only?.type === "string" && more.length === 0;
}

/** Whether a node is a statement of a file or a block. A docstring is not one. */
export function isStatement(node: Node): boolean {
  const isListed = node.parent?.type === "block" || node.parent?.type === "module";
  return isListed && /_(statement|definition)$/.test(node.type) && !isDocstring(node);
}

/** What stands between a string's quotes. */
export function contentOf({ children, text }: Node): string {
  const [opening = "", closing = ""] = [children[0]?.text, children.at(-1)?.text];
  return text.slice(opening.length, text.length - closing.length);
}
