import { readFileSync } from "node:fs";
import { assetPath } from "@funfair/support/paths";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";

/** A node of the syntax tree, copied out of the parser's memory. */
export class Node {
  readonly type: string;
  /** Its role in its parent, such as `name` or `body`. */
  readonly role: string | null;
  readonly start: number;
  readonly end: number;
  /** Whether the parser made it up to get past an error. */
  readonly missing: boolean;
  readonly children: Node[] = [];

  constructor(
    cursor: TreeCursor,
    readonly parent: Node | undefined,
    private readonly source: string,
  ) {
    this.type = cursor.nodeType;
    this.role = cursor.currentFieldName;
    this.start = cursor.startIndex;
    this.end = cursor.endIndex;
    this.missing = this.start === this.end && cursor.nodeIsMissing;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get isComment(): boolean {
    return this.type.endsWith("comment");
  }

  /** Its first child with this role. */
  part(role: string): Node | undefined {
    return this.children.find((child) => child.role === role);
  }

  /** The nearest node around it that has one of these types. */
  inside(types: ReadonlySet<string>): Node | undefined {
    let node = this.parent;
    while (node && !types.has(node.type)) node = node.parent;
    return node;
  }

  contains(other: Node): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  hasModifier(word: string): boolean {
    const modifiers = this.children.find(({ type }) => type === "modifiers");
    return modifiers?.children.some(({ type }) => type === word) ?? false;
  }
}

let started: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parser>>();

async function loadParser(grammar: string): Promise<Parser> {
  const read = (name: string): Buffer => readFileSync(assetPath("parsers", `${name}.wasm`));
  started ??= Parser.init({ wasmBinary: read("web-tree-sitter") });
  await started;
  return new Parser().setLanguage(await Language.load(read(`tree-sitter-${grammar}`)));
}

/**
 * Every node of a file's tree, in the order of the text. No depth of nesting overflows the stack.
 * `known` is the text, at the same length, with anything respelled that the grammar lacks.
 */
export async function parseWith(grammar: string, text: string, known = text): Promise<Node[]> {
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  const tree = (await parser).parse(known);
  if (!tree) throw new Error(`The ${grammar} parser gave no tree.`);
  const cursor = tree.walk();
  const nodes: Node[] = [];
  let parent: Node | undefined;
  do {
    const node: Node = new Node(cursor, parent, text);
    nodes.push(node);
    parent?.children.push(node);
    if (cursor.gotoFirstChild()) parent = node;
    else while (!cursor.gotoNextSibling() && cursor.gotoParent()) parent = parent?.parent;
  } while (parent);
  cursor.delete();
  tree.delete();
  return nodes;
}

/** Of nodes in the order of the text, those that lie within none of the others. */
export function outermost(nodes: readonly Node[]): Node[] {
  let reached = 0;
  return nodes.filter(({ start, end }) => {
    if (start < reached) return false;
    reached = end;
    return true;
  });
}
