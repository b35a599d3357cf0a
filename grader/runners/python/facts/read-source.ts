import type { MethodFact, SourceFile, SourceText } from "@funfair/engine/source";
import { nameOf } from "../../shared/indexed-file";
import type { Node } from "../../shared/syntax-tree";
import { callsIn } from "./calls";
import { Comments } from "./comments";
import { filesUsed, importsIn } from "./imports";
import { collectionsIn, listsIn } from "./lists";
import {
  CLASSES,
  FUNCTIONS,
  isStatement,
  type ParsedFile,
  parseFile,
  partsOf,
  SCOPES,
} from "./parsed-file";
import { pitfallsIn } from "./pitfalls";
import { loopsIn, statementsIn } from "./statements";
import { arithmeticIn, fingerprintOf, numbersIn, stringsIn } from "./tokens";
import { assignmentsIn, constantsIn, fieldsIn } from "./variables";

function methodsIn(file: ParsedFile, comments: Comments): MethodFact[] {
  const statements = file.nodes.filter(isStatement).map((node) => node.inside(FUNCTIONS));
  const isParameter = ({ type, text }: Node): boolean =>
    !type.endsWith("_separator") && !/^(self|cls)\b/.test(text);
  return file
    .all(...FUNCTIONS)
    .filter((node) => nameOf(node) !== "__init__")
    .map((node) => ({
      ...file.named(node),
      owner: file.ownerOf(node),
      endLine: file.lineAt(node.end),
      parameters: partsOf(node.part("parameters")).filter(isParameter).length,
      statements: statements.filter((around) => around === node).length,
      comment: comments.on(node),
    }));
}

/** Whether a file does something when it is run, beyond defining things and giving them values. */
function startsItself(file: ParsedFile): boolean {
  const isValue = (call: Node): boolean =>
    call.inside(new Set(["assignment", "decorator"])) !== undefined;
  return file
    .all("call")
    .some((call) => !call.inside(SCOPES) && (!isValue(call) || /^input\(/.test(call.text)));
}

/** The facts of a submission's Python files. */
export async function readSource(texts: readonly SourceText[]): Promise<SourceFile[]> {
  const files = await Promise.all(texts.map(parseFile));
  const classes = new Set(files.flatMap((file) => file.all(...CLASSES).map(nameOf)));
  return files.map((file) => {
    const imports = importsIn(file);
    const assignments = assignmentsIn(file);
    const comments = new Comments(file);
    const functions = new Set(
      file
        .all(...FUNCTIONS)
        .filter((node) => !node.inside(CLASSES))
        .map(nameOf),
    );
    const isTest =
      /^test_|_test$/.test(file.source.name) &&
      imports.some(({ name }) => /^(unit|py)test\b/.test(name));
    return {
      ...file.source,
      problems: file.problems("Python"),
      pitfalls: pitfallsIn(file, assignments),
      fingerprint: fingerprintOf(file),
      namedInSnakeCase: true,
      runnable: !isTest && (startsItself(file) || functions.has("main")),
      uses: filesUsed(file.source, imports, texts),
      imports: imports.map(({ name, file, line }) => ({ name, file, line })),
      ...comments.header(),
      classes: file.all(...CLASSES).map((node) => file.named(node)),
      methods: methodsIn(file, comments),
      calls: callsIn(file, { imports, assignments, classes, functions }),
      constants: constantsIn(file, assignments, files),
      arrays: listsIn(file, assignments),
      collections: collectionsIn(file, assignments),
      lambdas: file
        .all("lambda")
        .filter(({ children }) => children.length > 0)
        .map((node) => file.place(node)),
      fields: fieldsIn(file, assignments),
      loops: loopsIn(file),
      statements: statementsIn(file),
      numbers: numbersIn(file),
      strings: stringsIn(file),
      arithmetic: arithmeticIn(file),
    };
  });
}
