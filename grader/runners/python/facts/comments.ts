import type { SourceFile } from "@funfair/engine/source";
import type { Node } from "../../shared/syntax-tree";
import { contentOf, isDocstring, isStatement, type ParsedFile } from "./parsed-file";

/** These lines speak to the shell, an editor or a checker, and not to a reader. */
const DIRECTIVE = /^#(!|.*\bcoding[:=]|\s*(type|pylint|noqa)\b:)/;

function textOf(comments: readonly Node[]): string {
  return comments
    .map((node) =>
      node.isComment ? node.text.replace(/^#+/, "") : contentOf(node.children[0] ?? node),
    )
    .map((text) => text.trim())
    .join("\n")
    .trim();
}

/** A file's comments and docstrings, and what each belongs to. */
export class Comments {
  private readonly all: Node[];

  constructor(private readonly file: ParsedFile) {
    this.all = file.nodes.filter(
      (it) => (it.isComment && !DIRECTIVE.test(it.text)) || isDocstring(it),
    );
  }

  /** Those before the first statement that is not an import. `__author__ = "…"` is one too. */
  header(): Pick<SourceFile, "header" | "headerInDoubt"> {
    const statements = this.file.nodes.filter(isStatement);
    const labels = statements.filter(({ text }) => /^__\w+__ *= *["']/.test(text));
    const first = statements.find((it) => !it.type.includes("import") && !labels.includes(it));
    const comments = this.all.filter(({ start }) => !first || start < first.start);
    const labelled = labels.map(({ text }) => text.replace(/^__(\w+)__ *=/, "$1:"));
    const header = [textOf(comments), ...labelled].join("\n").trim();
    const [comment] = comments;
    const isInDoubt =
      comment?.isComment &&
      statements.some(({ start }) => start < comment.start) &&
      /^\n(def (?!main\b)|\w+ *[:=])/.test(this.file.source.text.slice(comment.end)) &&
      !header.includes("\n");
    return { header, ...(isInDoubt && { headerInDoubt: true }) };
  }

  /** Those above a function, on its first line or first in its body. */
  on(definition: Node): string {
    const first = definition.part("body")?.children.find(isStatement);
    const line = this.file.lineAt(definition.start);
    const whole =
      definition.parent?.type === "decorated_definition" ? definition.parent : definition;
    const within = this.all.filter(
      ({ start }) =>
        start > whole.start &&
        (start < (first?.start ?? definition.end) || this.file.lineAt(start) === line),
    );
    return textOf([...this.above(whole), ...within]);
  }

  /** It goes by the text, since the tree may give such a comment to the block before. */
  private above(definition: Node): Node[] {
    const { text } = this.file.source;
    const lead = ({ start }: Node): string => text.slice(text.lastIndexOf("\n", start) + 1, start);
    const found: Node[] = [];
    let from = definition.start;
    for (const comment of this.all.filter(({ start }) => start < from).reverse()) {
      const isOwnLine =
        lead(comment).trim() === "" && lead(comment).length <= lead(definition).length;
      if (!isOwnLine || text.slice(comment.end, from).trim() !== "") break;
      found.unshift(comment);
      from = comment.start;
    }
    const opensFile = text.slice(0, from).replace(/^#.*/gm, "").trim() === "";
    if (!opensFile) return found;
    // The comment that opens the file is about the whole program, up to its first empty line.
    const gap = found.findIndex(({ end }) => /^[ \t]*\n[ \t]*\n/.test(text.slice(end)));
    return found.slice(gap + 1);
  }
}
