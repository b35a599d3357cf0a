import type { ArrayFact, ConstantFact } from "@funfair/engine/source";
import { CLASSES, nameOf, type ParsedFile, ROUTINES } from "./parsed-file";
import type { Node } from "./syntax";

const SCOPES = new Set([...CLASSES, ...ROUTINES, "static_initializer"]);
const PLAIN_TYPE =
  /^(byte|short|int|long|float|double|char|boolean|String|Integer|Long|Double|Float|Character|Boolean)\b/;
const HEADINGS = new Set(["import_declaration", "package_declaration"]);
const NEW_ARRAYS = ["array_creation_expression", "array_initializer"];

/** A field, local variable or parameter. */
export interface Variable {
  name: string;
  /** As written; for `var`, the type of what is made with `new`. */
  type: string;
  role: "field" | "local" | "parameter";
  /** The node that holds its name. */
  node: Node;
  /** The node that holds its type and modifiers. */
  declaration: Node;
  value: Node | undefined;
  /** The method or class that it belongs to. */
  scope: Node | undefined;
}

function variable(node: Node): Variable {
  const declaration = node.type === "variable_declarator" ? (node.parent ?? node) : node;
  const scope = node.inside(SCOPES);
  const value = node.type === "enhanced_for_statement" ? undefined : node.part("value");
  const written = declaration.part("type")?.text ?? "";
  const type = written === "var" ? (value?.part("type")?.text ?? written) : written;
  const inClass = !scope || CLASSES.has(scope.type);
  const given = /parameter$|^enhanced_for/.test(declaration.type);
  const role = given ? "parameter" : inClass ? "field" : "local";
  return { name: nameOf(node), type, role, node, declaration, value, scope };
}

/** Every variable that a file declares. */
export function variablesIn(file: ParsedFile): Variable[] {
  return file
    .all("variable_declarator", "formal_parameter", "resource", "enhanced_for_statement")
    .map(variable);
}

function isArray({ type, node, value, declaration }: Variable): boolean {
  const spread = declaration.type === "spread_parameter";
  return (
    spread ||
    type.endsWith("]") ||
    !!node.part("dimensions") ||
    NEW_ARRAYS.includes(value?.type ?? "")
  );
}

/** Whether a new array goes into a variable that is listed itself, or into another array. */
function isStored(made: Node, arrays: readonly Variable[]): boolean {
  const assigned = made.parent?.type === "assignment_expression";
  const held = arrays.some(({ value }) => value?.contains(made));
  return assigned || held || made.inside(new Set(NEW_ARRAYS)) !== undefined;
}

/** The arrays that a file names, and those that it makes without a name. */
export function arraysIn(file: ParsedFile, variables: readonly Variable[]): ArrayFact[] {
  const arrays = variables.filter(isArray);
  const named = arrays
    .filter(({ role, scope }) => !(role === "parameter" && nameOf(scope) === "main"))
    .map(({ node, role }): ArrayFact => ({ ...file.named(node), role }));
  const unnamed = file
    .all("array_creation_expression")
    .filter((made) => !isStored(made, arrays))
    .map(
      (node): ArrayFact => ({
        name: nameOf(node.inside(ROUTINES)),
        ...file.place(node),
        role: "unnamed",
      }),
    );
  return [...named, ...unnamed];
}

/** The value of a number that is written out. */
export function numberIn(node: Node): number | undefined {
  if (node.type === "parenthesized_expression")
    return node.children[1] && numberIn(node.children[1]);
  const digits = node.text.replace(/[_\s]|[lL]$/g, "");
  if (!/^[-+]?[\d.]/.test(digits)) return undefined;
  if (/^0[0-7]+$/.test(digits)) return Number.parseInt(digits, 8);
  const value = Number(/^0x/i.test(digits) ? digits : digits.replace(/[fd]$/i, ""));
  return Number.isNaN(value) ? undefined : value;
}

function isRead(identifier: Node): boolean {
  const declaresOrCalls = identifier.role === "name";
  return !declaresOrCalls && !identifier.inside(HEADINGS);
}

/** For each name, where a file reads it. */
export function readsIn(file: ParsedFile): Map<string, Node[]> {
  const reads = new Map<string, Node[]>();
  for (const node of file.all("identifier").filter(isRead)) {
    const earlier = reads.get(node.text);
    if (earlier) earlier.push(node);
    else reads.set(node.text, [node]);
  }
  return reads;
}

/** A file's constants. `uses` says how often the submission reads one. */
export function constantsIn(
  file: ParsedFile,
  variables: readonly Variable[],
  uses: (constant: Variable) => number,
): ConstantFact[] {
  const strings = file.all("string_literal", "character_literal");
  return variables.flatMap((each) => {
    const { declaration, value, type, node, role } = each;
    const fixed = declaration.hasModifier("final") || declaration.type === "constant_declaration";
    if (!fixed || !value) return [];
    const number = numberIn(value);
    return {
      ...file.named(node),
      local: role === "local",
      plain: PLAIN_TYPE.test(type) || value.type.endsWith("_literal") || number !== undefined,
      holdsText: strings.some((string) => value.contains(string)),
      ...(number !== undefined && { value: number }),
      range: { start: value.start, end: value.end },
      uses: uses(each),
    };
  });
}
