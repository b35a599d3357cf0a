/** Beginners' mistakes that raise no error, and so get no hint from a crash. */
import type { Problem } from "@funfair/engine/source";
import { nameOf } from "../../shared/indexed-file";
import type { Node } from "../../shared/syntax-tree";
import { CLASSES, FUNCTIONS, type ParsedFile, partsOf } from "./parsed-file";
import { numberIn } from "./tokens";
import type { Assignment } from "./variables";

const UNCALLED = /\.(lower|upper|strip|casefold|capitalize|title)$/;

/** Whether an expression is certainly a line of input, or a variable that only ever holds one. */
function isTyped(node: Node | undefined, assignments: readonly Assignment[]): boolean {
  if (node?.type === "identifier") {
    const given = assignments.filter(({ name }) => name === node.text);
    return given.length > 0 && given.every(({ value }) => isTyped(value, []));
  }
  const callee = node?.part("function");
  if (callee?.text === "input") return true;
  return UNCALLED.test(callee?.text ?? "") && isTyped(callee?.part("object"), assignments);
}

function inComparison(node: Node, assignments: readonly Assignment[]): string | undefined {
  const sides = partsOf(node);
  const uncalled = sides.find(({ type, text }) => type === "attribute" && UNCALLED.test(text));
  if (uncalled) return `This method is not called. Write ${uncalled.part("attribute")?.text}().`;
  const hasNumber = sides.some((side) => numberIn(side) !== undefined);
  if (hasNumber && sides.some((side) => isTyped(side, assignments))) {
    return "input() gives text, which never equals a number. Turn it into one with int(...).";
  }
  const { parent } = node;
  if (parent?.part("operator")?.type === "or" && parent.part("right")?.type === "string") {
    return 'A string by itself after `or` is always true. Compare each one: a == "y" or a == "Y".';
  }
  return undefined;
}

/** A file's pitfalls. */
export function pitfallsIn(file: ParsedFile, assignments: readonly Assignment[]): Problem[] {
  const compared = file.all("comparison_operator").flatMap((node) => {
    const message = inComparison(node, assignments);
    return message ? [{ message, place: file.place(node) }] : [];
  });
  const main = file
    .all(...FUNCTIONS)
    .find((node) => nameOf(node) === "main" && !node.inside(CLASSES));
  const isCalled = file
    .all("identifier")
    .some((node) => node.text === "main" && !main?.contains(node));
  if (!main || isCalled) return compared;
  const message =
    "main is never called. Python does not call it for you, so end the file with main().";
  return [{ message, place: file.place(main) }, ...compared];
}
