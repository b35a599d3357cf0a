import type { Named, SourceFile, SourceText } from "@funfair/engine/source";
import { isJavaScript } from "../file-kinds";
import { pitfallsOf } from "../hints/pitfalls";
import { arraysOf } from "./arrays";
import { callsOf, holdingsOf } from "./calls";
import { headerOf } from "./comments";
import { constantsOf, readsOf } from "./constants";
import { fieldsOf } from "./fields";
import { importsOf } from "./imports";
import { givenName, lambdasOf, methodsOf } from "./methods";
import { parse, placeOf, remember, type Tree, tokensOf } from "./parse";
import { resolveImport } from "./resolve";
import { isRunnable } from "./start";
import { loopsOf, statementsOf } from "./statements";
import { arithmeticOf, numbersOf, stringsOf } from "./tokens";
import { nameOf, ofType } from "./walk";

function classesOf(tree: Tree): Named[] {
  return ofType(tree.spots, "ClassDeclaration", "ClassExpression", "TSEnumDeclaration").map(
    (spot) => {
      const name = givenName(spot);
      return { name: name === "default" || !name ? tree.name : name, ...placeOf(tree, spot.node) };
    },
  );
}

function collectionsOf(tree: Tree): Named[] {
  return ofType(tree.spots, "NewExpression")
    .map(({ node }) => ({ name: nameOf(node.callee), ...placeOf(tree, node) }))
    .filter(({ name }) => /^(Weak)?(Map|Set)$/.test(name));
}

/** The facts of every file of a submission. */
export function readSource(files: readonly SourceText[]): SourceFile[] {
  const parsed = files.map((file) => {
    const tree = parse(file);
    return { file, tree, holdings: holdingsOf(tree), reads: readsOf(tree) };
  });
  const arrays = arraysOf(parsed.map(({ tree }) => tree));
  const allHoldings = parsed.map(({ holdings }) => holdings);
  const allReads = parsed.map(({ reads }) => reads);
  return parsed.map(({ file: { path, name, text }, tree, holdings, reads }, index) => {
    const imports = importsOf(tree);
    const uses = imports.flatMap((it) => resolveImport(path, it.name, files)?.path ?? []);
    const facts: SourceFile = {
      path,
      name,
      text,
      problems: tree.problems,
      pitfalls: pitfallsOf(tree),
      fingerprint: tokensOf(tree).join(" "),
      ...(isJavaScript(path) && { namedInSnakeCase: true }),
      runnable: isRunnable(tree),
      uses: [...new Set(uses)],
      imports,
      ...headerOf(tree),
      classes: classesOf(tree),
      methods: methodsOf(tree),
      calls: callsOf(tree, holdings, allHoldings),
      constants: constantsOf(tree, reads, allReads),
      arrays: arrays[index] ?? [],
      collections: collectionsOf(tree),
      lambdas: lambdasOf(tree),
      fields: fieldsOf(tree),
      loops: loopsOf(tree),
      statements: statementsOf(tree),
      numbers: numbersOf(tree),
      strings: stringsOf(tree),
      arithmetic: arithmeticOf(tree),
    };
    remember(facts, tree);
    return facts;
  });
}
