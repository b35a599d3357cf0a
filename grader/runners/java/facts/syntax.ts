import { type Node, parseWith } from "../../shared/syntax-tree";

export type { Node };

/** Every node of a Java file's tree, in the order of the text. */
export function parse(text: string): Promise<Node[]> {
  // The grammar is older than Java 25's module imports. A static one has the same shape and length.
  return parseWith("java", text, text.replace(/^([ \t]*import\s+)module(?=\s)/gm, "$1static"));
}
