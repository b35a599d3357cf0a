import type { Problem } from "@funfair/engine/source";
import type { Scope } from "./calls";
import { nameOf, type ParsedFile } from "./parsed-file";
import type { Node } from "./syntax";

const MAKES_STRING = /^(next|nextLine|readLine|toLowerCase|toUpperCase|trim|strip|substring)$/;
const LEAVES_LINE_END = /^next(Int|Double|Long|Float|Boolean)?$/;
const BLOCKS: ReadonlySet<string> = new Set(["block"]);
const PLAIN_STATEMENT = /^(expression_statement|local_variable_declaration)$/;

function isString(node: Node | undefined, scope: Scope): boolean {
  if (node?.type === "identifier") return scope.lookUp(node.text, node)?.type === "String";
  return node?.type === "string_literal";
}

function comparedStrings(file: ParsedFile, scope: Scope): Problem[] {
  return file.all("binary_expression").flatMap((node) => {
    const [left, sign, right] = ["left", "operator", "right"].map((role) => node.part(role));
    if (!left || !right || !/^[=!]=$/.test(sign?.text ?? "")) return [];
    const sides = [left, right];
    const isText = (side: Node): boolean =>
      isString(side, scope) || MAKES_STRING.test(nameOf(side));
    if (!sides.some((side) => isString(side, scope)) || !sides.every(isText)) return [];
    const cure = `${sign?.text === "!=" ? "!" : ""}${left.text}.equals(${right.text})`;
    const place = file.place(node);
    const message = `It compares strings with ${sign?.text}, which asks whether they are the same object, and not whether they have the same letters. Write ${cure}.`;
    return { message, place };
  });
}

/** The statement of the nearest block that holds a node. */
function statementOf(node: Node): Node | undefined {
  return node.inside(BLOCKS)?.children.find((child) => child.contains(node));
}

/** A `nextLine()` whose value is used, when nothing but printing comes between it and a `nextInt()`. */
function linesLeftOver(file: ParsedFile): Problem[] {
  const calls = file.all("method_invocation");
  const steps = calls.filter((call) => !call.text.startsWith("System.out."));
  return steps.flatMap((line, at) => {
    if (nameOf(line) !== "nextLine" || line.parent?.type === "expression_statement") return [];
    const word = steps.slice(0, at).findLast((call) => !call.contains(line));
    if (!word || !LEAVES_LINE_END.test(nameOf(word))) return [];
    const scanner = line.part("object")?.text;
    const [first, last] = [statementOf(word), statementOf(line)];
    if (!first || !last || first === last || first.parent !== last.parent) return [];
    const between = first.parent?.children.filter(
      (it) => it.start >= first.start && it.end <= last.end,
    );
    const isStraight = between?.every((it) => it.isComment || PLAIN_STATEMENT.test(it.type));
    if (!isStraight || word.part("object")?.text !== scanner) return [];
    const place = file.place(line);
    const message = `${nameOf(word)}() on line ${file.place(word).line} leaves the end of its line unread, so this nextLine() gives only the rest of that line. To read a new line, call ${scanner}.nextLine() once more before it.`;
    return { message, place };
  });
}

/** The usual beginner's errors that compile. */
export function pitfallsIn(file: ParsedFile, scope: Scope): Problem[] {
  return [...comparedStrings(file, scope), ...linesLeftOver(file)];
}
