import type { Named, Problem, SourceText } from "@funfair/engine/source";
import type { Piece } from "@funfair/engine/syntax";
import type { Place } from "@funfair/engine/transcript";
import type { Node } from "./syntax-tree";

const MAX_PROBLEMS = 20;

/** A declaration's name. */
export function nameOf(node: Node | undefined): string {
  return node?.part("name")?.text ?? "";
}

/** A file and its syntax tree, indexed. */
export abstract class IndexedFile {
  /** The types of the declarations that make a class. */
  protected abstract readonly classes: ReadonlySet<string>;
  /** The types of those that hold statements under a name. */
  protected abstract readonly routines: ReadonlySet<string>;
  private readonly byType = new Map<string, Node[]>();
  private readonly lineStarts = [0];

  constructor(
    readonly source: SourceText,
    readonly nodes: readonly Node[],
  ) {
    for (const node of nodes) {
      const alike = this.byType.get(node.type);
      if (alike) alike.push(node);
      else this.byType.set(node.type, [node]);
    }
    for (const { index } of source.text.matchAll(/\n/g)) this.lineStarts.push(index + 1);
  }

  /** The nodes of these types, in the order of the text. */
  all(...types: string[]): Node[] {
    return types.flatMap((type) => this.byType.get(type) ?? []).sort((a, b) => a.start - b.start);
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  place(node: Node): Place {
    return { file: this.source.path, line: this.lineAt(node.start) };
  }

  /** Where a node is: its lines, its offsets and its method. */
  piece(node: Node): Piece {
    const { start, end } = node;
    const within = nameOf(node.inside(this.routines));
    return { ...this.place(node), endLine: this.lineAt(end), range: { start, end }, within };
  }

  /** A declaration or call, at the line of its name. */
  named(node: Node): Named {
    return { name: nameOf(node), ...this.place(node.part("name") ?? node) };
  }

  /** The class around a node; for a file without one, the file's name. */
  ownerOf(node: Node): string {
    return nameOf(node.inside(this.classes)) || this.source.name;
  }

  /** The syntax errors that the parser met. `language` is the language's title. */
  problems(language: string): Problem[] {
    return this.nodes
      .filter((node) => node.missing || node.type === "ERROR")
      .slice(0, MAX_PROBLEMS)
      .map((node) => ({
        message: node.missing ? `'${node.type}' expected` : `This is not valid ${language}.`,
        place: this.place(node),
      }));
  }
}
