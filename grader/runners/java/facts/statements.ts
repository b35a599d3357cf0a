import type { Edit } from "@funfair/engine/program";
import type { LoopFact, StatementFact } from "@funfair/engine/syntax";
import { callBefore, catching, goRoundOnce } from "../../shared/brace-edits";
import type { ParsedFile } from "./parsed-file";
import type { Node } from "./syntax";

export const LOOPS = ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"];

const STATEMENT_LISTS = ["block", "constructor_body", "switch_block_statement_group"];
const STATEMENT = /_statement$|^local_variable_declaration$/;

function comparesSizes(condition: Node): boolean {
  const operator = condition.part("operator")?.text ?? "";
  if (/^[<>]=?$/.test(operator)) return true;
  const joins = condition.type === "parenthesized_expression" || /^(&&|\|\|)$/.test(operator);
  return joins && condition.children.some(comparesSizes);
}

/** A file's loops. */
export function loopsIn(file: ParsedFile): LoopFact[] {
  return file.all(...LOOPS).map((loop) => {
    const head = loop.part("condition") ?? loop.part("value");
    const condition = head?.type === "parenthesized_expression" ? head.children[1] : head;
    return {
      ...file.piece(loop),
      condition: condition?.text ?? "",
      counted: condition !== undefined && comparesSizes(condition),
      once: goRoundOnce(file.source.path, loop.part("body") ?? loop),
    };
  });
}

/** A file's blocks, and its statements that only act. */
export function statementsIn(file: ParsedFile): StatementFact[] {
  return file.all("expression_statement", "block").map((node) => ({
    ...file.piece(node),
    kind: node.type === "block" ? "block" : "action",
    catching: catching(file.source.path, node, "catch (RuntimeException passedOver)"),
  }));
}

/** The edits that make a call once more; none where no statement holds it. */
export function callingAgain(file: ParsedFile, call: Node): Edit[] {
  let node = call.parent;
  while (node && !STATEMENT.test(node.type)) {
    if (node.type === "lambda_expression" || node.type === "class_body") return [];
    node = node.parent;
  }
  const alone = !STATEMENT_LISTS.includes(node?.parent?.type ?? "");
  return node ? callBefore(file.source.path, node, call.text, alone) : [];
}
