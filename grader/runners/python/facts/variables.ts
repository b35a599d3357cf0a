import type { ConstantFact, FieldFact } from "@funfair/engine/source";
import { nameOf } from "../../shared/indexed-file";
import type { Node } from "../../shared/syntax-tree";
import { CLASSES, FUNCTIONS, type ParsedFile, partsOf, SCOPES } from "./parsed-file";
import { numberIn } from "./tokens";

const SEVERAL = /^(pattern_list|tuple_pattern|list_pattern|expression_list|tuple)$/;
const CAPITALS = /^_*\p{Lu}[\p{Lu}\d_]*$/u;
const PLAIN = /^(integer|float|string|concatenated_string|true|false)$/;
/** What makes a number or a text of plain arguments. */
const CONVERTS = /(^|\.)(Decimal|Fraction|float|int|str)$/;
const IMPORTS = new Set(["import_statement", "import_from_statement"]);

/** A place where a variable or a field is given a value. */
export interface Assignment {
  name: string;
  /** What stands on the left, such as `total` or `self.total`. */
  target: Node;
  /** Absent where it is not written apart, as in `total += 1` or a `for`. */
  value: Node | undefined;
  /** Its type annotation; else empty. */
  type: string;
  /** The function or class that it belongs to; for the file's own variables, none. */
  scope: Node | undefined;
}

/** Pairs the two sides of `low, high = 1, 100`. */
function pairs(target: Node, value: Node | undefined): [Node, Node | undefined][] {
  if (value?.type === "assignment") return pairs(target, value.part("right"));
  if (!SEVERAL.test(target.type)) return [[target, value]];
  const values = value && SEVERAL.test(value.type) ? partsOf(value) : [];
  return partsOf(target).flatMap((each, at) => pairs(each, values[at]));
}

/** Every assignment to a name, or to an attribute of `self` or of the class around it. */
export function assignmentsIn(file: ParsedFile): Assignment[] {
  const globals = file.all("global_statement").flatMap(partsOf);
  return file.all("assignment", "augmented_assignment", "for_statement").flatMap((node) => {
    const given = node.type === "assignment" ? node.part("right") : undefined;
    return pairs(node.part("left") ?? node, given).flatMap(([target, value]): Assignment[] => {
      const facts = { target, value, type: node.part("type")?.text ?? "" };
      const owner = target.inside(CLASSES);
      if (owner && ["self", "cls", nameOf(owner)].includes(target.part("object")?.text ?? "")) {
        return [{ ...facts, name: target.part("attribute")?.text ?? "", scope: owner }];
      }
      if (target.type !== "identifier") return [];
      const around = target.inside(SCOPES);
      const isGlobal = globals.some(
        (it) => it.text === target.text && it.inside(SCOPES) === around,
      );
      return [{ ...facts, name: target.text, scope: isGlobal ? undefined : around }];
    });
  });
}

/** The assignments to each variable, in the order of the text. */
export function byVariable(assignments: readonly Assignment[]): [Assignment, ...Assignment[]][] {
  const groups = new Map<string, [Assignment, ...Assignment[]]>();
  for (const each of assignments) {
    const key = `${each.scope?.start} ${each.name}`;
    const group = groups.get(key);
    if (group) group.push(each);
    else groups.set(key, [each]);
  }
  return [...groups.values()];
}

/** Whether a variable is a function's own. */
export function isLocal({ scope }: Assignment): boolean {
  return FUNCTIONS.has(scope?.type ?? "");
}

/** Python has no constants. One is a name in capitals, or marked `Final`, that is set only once. */
function isConstant([{ name, type, value }, ...again]: [Assignment, ...Assignment[]]): boolean {
  return (
    (CAPITALS.test(name) || /\bFinal\b/.test(type)) && value !== undefined && again.length === 0
  );
}

function isPlain(value: Node): boolean {
  const isMadeOfParts = /^(binary_operator|unary_operator|parenthesized_expression)$/.test(
    value.type,
  );
  if (value.type === "call") {
    return (
      CONVERTS.test(value.part("function")?.text ?? "") &&
      partsOf(value.part("arguments")).every(isPlain)
    );
  }
  const isOtherConstant =
    /^(identifier|attribute)$/.test(value.type) &&
    /^(math\.\w+|(\w+\.)?[\p{Lu}\d_]+)$/u.test(value.text);
  return (
    PLAIN.test(value.type) || isOtherConstant || (isMadeOfParts && partsOf(value).every(isPlain))
  );
}

function isRead(identifier: Node): boolean {
  const declares = identifier.role === "name" || identifier.parent?.type === "global_statement";
  return !declares && !identifier.inside(IMPORTS);
}

/** A file's constants. `all` is the whole submission, any of which may read one. */
export function constantsIn(
  file: ParsedFile,
  assignments: readonly Assignment[],
  all: readonly ParsedFile[],
): ConstantFact[] {
  const names = all.flatMap((each) => each.all("identifier")).filter(isRead);
  const own = new Set(file.nodes);
  return byVariable(assignments)
    .filter(isConstant)
    .flatMap(([constant]) => {
      const { name, target, value, scope } = constant;
      if (!value) return [];
      const sees = (node: Node): boolean =>
        !isLocal(constant) || (own.has(node) && !!scope?.contains(node));
      const number = numberIn(value);
      return {
        name,
        ...file.place(target),
        local: isLocal(constant),
        plain: isPlain(value),
        holdsText: /["']/.test(value.text),
        ...(number !== undefined && { value: number }),
        range: { start: value.start, end: value.end },
        uses: names.filter(
          (node) => node.text === name && node !== target && node.parent !== target && sees(node),
        ).length,
      };
    });
}

/** Whether a scope is a class that has data to guard. An exception's is there to be read. */
function keepsFields(scope: Node | undefined): boolean {
  const bases = scope?.part("superclasses")?.text ?? "";
  return CLASSES.has(scope?.type ?? "") && !/(Error|Exception)\b/.test(bases);
}

/** A file's fields. An underscore at the start of its name makes one private. */
export function fieldsIn(file: ParsedFile, assignments: readonly Assignment[]): FieldFact[] {
  const properties = file
    .all("function_definition")
    .filter(({ parent }) => parent?.text.startsWith("@property"));
  const isProperty = ({ name, scope }: Assignment): boolean =>
    properties.some((each) => nameOf(each) === name && scope?.contains(each));
  const fields = assignments.filter(
    (each) => keepsFields(each.scope) && !isProperty(each) && !/\bInitVar\b/.test(each.type),
  );
  return byVariable(fields).map((group) => {
    const [{ name, target, scope }] = group;
    // A dataclass lists its objects' fields in the class, with their types.
    const isOfObject = group.some(
      (it) => it.target.text.startsWith("self.") || (it.type && !isConstant(group)),
    );
    return {
      name,
      ...file.place(target),
      owner: nameOf(scope),
      visibility: name.startsWith("_") ? "private" : "public",
      static: !isOfObject,
      final: isConstant(group),
    };
  });
}
