import type { Node } from "@babel/types";
import type { Named } from "@funfair/engine/source";
import { placeOf, type Tree } from "./parse";
import { bare, nameOf, ofType, receiverOf } from "./walk";

/** One imported name: `imported` is `default`, `*` or the name that the module exports. */
export interface Binding {
  local: string;
  imported: string;
  from: string;
}

/** The module in `require("x")` or `import("x")`. */
export function requiredBy(wrapped: Node | null | undefined): string | undefined {
  const node = wrapped && bare(wrapped);
  if (node?.type !== "CallExpression") return undefined;
  const { callee } = node;
  const loads =
    callee.type === "Import" || (callee.type === "Identifier" && callee.name === "require");
  const [first] = node.arguments;
  return loads && first?.type === "StringLiteral" ? first.value : undefined;
}

function specifierOf(node: Node): string | undefined {
  if (node.type === "TSExternalModuleReference") return node.expression.value;
  const source = "source" in node ? node.source : undefined;
  return source?.type === "StringLiteral" ? source.value : requiredBy(node);
}

export function importsOf(tree: Tree): Named[] {
  return tree.spots.flatMap(({ node }) => {
    const name = specifierOf(node);
    return name === undefined ? [] : [{ name, ...placeOf(tree, node) }];
  });
}

export function bindingsOf({ spots }: Tree): Binding[] {
  const imported = ofType(spots, "ImportDeclaration").flatMap(({ node }) =>
    node.specifiers.map((it) => {
      const whole = it.type === "ImportDefaultSpecifier" ? "default" : "*";
      const imported = it.type === "ImportSpecifier" ? nameOf(it.imported) : whole;
      return { local: it.local.name, imported, from: node.source.value };
    }),
  );
  const required = ofType(spots, "VariableDeclarator").flatMap(({ node: { id, init } }) => {
    const from = requiredBy(init);
    if (from === undefined) return [];
    if (id.type !== "ObjectPattern") return [{ local: nameOf(id), imported: "*", from }];
    return id.properties.flatMap((it) =>
      it.type === "ObjectProperty"
        ? [{ local: nameOf(it.value), imported: nameOf(it.key), from }]
        : [],
    );
  });
  return [...imported, ...required];
}

/** The name that `@funfair/basics` exports for an expression such as `Scanner` or `io.print`. */
export function basicsName(node: Node, bindings: readonly Binding[]): string | undefined {
  const receiver = node.type === "TSQualifiedName" ? node.left : receiverOf(node);
  const local = nameOf(receiver ?? node);
  const binding = bindings.find((it) => it.local === local && it.from === "@funfair/basics");
  if (!receiver) return binding?.imported;
  return binding?.imported === "*" ? nameOf(node) : undefined;
}
