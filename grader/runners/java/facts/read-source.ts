import type { Named, SourceFile, SourceText } from "@funfair/engine/source";
import { callsIn, type Scope } from "./calls";
import { fieldsIn } from "./fields";
import { headerOf, mainRank, methodsIn } from "./methods";
import { CLASSES, nameOf, ParsedFile } from "./parsed-file";
import { pitfallsIn } from "./pitfalls";
import { importsIn, isPanelCopy, referenceFinder } from "./references";
import { loopsIn, statementsIn } from "./statements";
import { parse } from "./syntax";
import { arithmeticIn, numbersIn, stringsIn } from "./tokens";
import { arraysIn, constantsIn, readsIn, type Variable, variablesIn } from "./variables";

const COLLECTION =
  /^((Array|Linked)?(List|Deque)|(Linked)?(Hash|Tree|Enum)?(Map|Set)|(Priority)?Queue|Stack|Vector|Hashtable|Collections?|(Int|Long|Double)?Stream)$/;

function fingerprintOf(file: ParsedFile): string {
  const [packageLine] = file.all("package_declaration");
  return file.nodes
    .filter((node) => node.children.length === 0 && !node.isComment && !packageLine?.contains(node))
    .map(({ text }) => text)
    .join(" ");
}

function collectionsIn(file: ParsedFile, scope: Scope): Named[] {
  return file
    .all("type_identifier", "identifier")
    .filter((node) => node.type === "type_identifier" || node.role === "object")
    .filter(
      (node) =>
        COLLECTION.test(node.text) && !scope.declares(node.text) && !scope.lookUp(node.text, node),
    )
    .map((node) => ({ name: node.text, ...file.place(node) }));
}

/** A name means a variable of the method around it, else a field of this file, else any field. */
function scopeOf(
  own: readonly Variable[],
  all: readonly Variable[],
  classes: ReadonlySet<string>,
): Scope {
  const fields = new Map(
    [...all, ...own].filter(({ role }) => role === "field").map((each) => [each.name, each]),
  );
  const locals = new Map<string, Variable[]>();
  for (const each of own) {
    if (each.role !== "field") locals.set(each.name, [each, ...(locals.get(each.name) ?? [])]);
  }
  return {
    declares: (name) => classes.has(name),
    lookUp: (name, at) =>
      locals.get(name)?.find(({ scope, node }) => scope?.contains(at) && node.start <= at.start) ??
      fields.get(name),
  };
}

/** The facts of a submission's Java files. */
export async function readSource(texts: readonly SourceText[]): Promise<SourceFile[]> {
  const files: ParsedFile[] = [];
  for (const source of texts) files.push(new ParsedFile(source, await parse(source.text)));
  const read = files.map((file) => ({ file, variables: variablesIn(file), reads: readsIn(file) }));
  const allVariables = read.flatMap(({ variables }) => variables);
  const classes = new Set(files.flatMap((file) => file.all(...CLASSES).map(nameOf)));
  const needs = referenceFinder(files);
  const bestMain = Math.max(1, ...files.filter((file) => !isPanelCopy(file)).map(mainRank));

  return read.map(({ file, variables, reads }) => {
    const imports = importsIn(file);
    const scope = scopeOf(variables, allVariables, classes);
    const usesOf = ({ name, role, scope: around }: Variable): number =>
      role === "field"
        ? read.reduce((sum, other) => sum + (other.reads.get(name)?.length ?? 0), 0)
        : (reads.get(name) ?? []).filter((node) => around?.contains(node)).length;
    const isTest = imports.some(({ name }) => /^(org\.)?(junit|testng)\./.test(name));
    const standsAlone = file.all("method_declaration").some((method) => !method.inside(CLASSES));
    return {
      ...file.source,
      problems: file.problems("Java"),
      pitfalls: pitfallsIn(file, scope),
      fingerprint: fingerprintOf(file),
      namesItsClass: true,
      runnable: !isTest && !isPanelCopy(file) && mainRank(file) >= (standsAlone ? 1 : bestMain),
      uses: needs(file, new Set(variables.map(({ name }) => name))),
      imports,
      header: headerOf(file),
      classes: file.all(...CLASSES).map((node) => file.named(node)),
      methods: methodsIn(file),
      calls: callsIn(
        file,
        imports.map(({ name }) => name),
        scope,
      ),
      constants: constantsIn(file, variables, usesOf),
      arrays: arraysIn(file, variables),
      collections: collectionsIn(file, scope),
      lambdas: file.all("lambda_expression", "method_reference").map((node) => file.place(node)),
      fields: fieldsIn(file, variables),
      loops: loopsIn(file),
      statements: statementsIn(file),
      numbers: numbersIn(file),
      strings: stringsIn(file),
      arithmetic: arithmeticIn(file),
    };
  });
}
