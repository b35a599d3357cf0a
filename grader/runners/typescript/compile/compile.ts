import { Script } from "node:vm";
import type { Problem, SourceFile } from "@funfair/engine/source";
import { transform } from "sucrase";
import { type Code, type Module, moduleScript } from "../code";
import { isJavaScript } from "../file-kinds";
import { parse, type Tree } from "../source/parse";
import { startsItself } from "../source/start";
import { ancestors, nameOf, ofType } from "../source/walk";
import { instrument } from "./instrument";
import { link } from "./links";
import { privateMembers } from "./privates";
import { missingExports, topLevelAwait, unsupported } from "./refusals";

export interface CompileOptions {
  forbiddenImports: readonly string[];
  watchable?: boolean;
}

/**
 * Whether a field's first value reads a parameter property. That works only where fields are set
 * in the constructor, as TypeScript does for older targets.
 */
function fieldsNeedParameters({ spots }: Tree): boolean {
  const names = ofType(spots, "TSParameterProperty").map(({ node }) => nameOf(node.parameter));
  return ofType(spots, "ThisExpression").some(
    (spot) =>
      names.includes(nameOf(spot.parent?.node)) &&
      ancestors(spot).some(({ node }) => node.type === "ClassProperty"),
  );
}

/** Removes types, and turns imports into calls of `require`. CommonJS stays as strict as it was. */
function withoutModuleSyntax(tree: Tree, text: string): string {
  const isModule = tree.ast.program.sourceType === "module";
  if (!isModule && ofType(tree.spots, "Import").length === 0) return text;
  const { code } = transform(text, {
    transforms: isJavaScript(tree.path) ? ["imports"] : ["typescript", "imports"],
    disableESTransforms: !fieldsNeedParameters(tree),
  });
  return isModule ? code : code.replace(/^"use strict";/, "");
}

/** A file as JavaScript, or why Node cannot run it. Nothing is run here. */
function translate(tree: Tree, isEntry: boolean, watchable?: boolean): string | Problem {
  try {
    const code = withoutModuleSyntax(tree, instrument(tree, isEntry, watchable));
    const isModule = tree.ast.program.sourceType === "module";
    const script = moduleScript(code, topLevelAwait(tree) !== undefined, isModule);
    new Script(script, { filename: "line" });
    return script;
  } catch (error) {
    const { message, stack = "", loc } = error as Error & { loc?: { line: number } };
    const line = loc?.line ?? Number(/^line:(\d+)/.exec(stack)?.[1] ?? 1);
    const said = message.replace(/ \(\d+:\d+\)$/, "");
    return { message: `This line cannot be run: ${said}`, place: { file: tree.path, line } };
  }
}

/** Builds a submission's files. Types are only removed here, and `checkTypes` checks them. */
export function compile(
  entry: string,
  files: readonly SourceFile[],
  options: CompileOptions,
): { code: Code } | { problems: Problem[] } {
  const trees = files.map(parse);
  const problems = trees.flatMap((tree) =>
    tree.problems.length > 0 ? tree.problems : unsupported(tree, tree.path === entry),
  );
  if (problems.length > 0) return { problems };

  const modules = files.flatMap((file, index): Module[] => {
    const tree = trees[index] as Tree;
    const script = translate(tree, file.path === entry, options.watchable);
    if (typeof script !== "string") {
      problems.push(script);
      return [];
    }
    const linked = link(file, script, files, options.forbiddenImports);
    const methods = file.methods.map(({ owner, name }) => ({ owner, name }));
    const classes = file.classes.map(({ name }) => name);
    const module = {
      path: file.path,
      name: file.name,
      script,
      links: linked.links,
      classes,
      methods,
    };
    problems.push(...linked.problems, ...missingExports(tree, module, trees));
    return [module];
  });
  if (problems.length > 0) return { problems };
  const starts = trees.some((tree) => tree.path === entry && startsItself(tree));
  return {
    code: { entry, startsItself: starts, modules, privates: trees.flatMap(privateMembers) },
  };
}
