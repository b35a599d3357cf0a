import type { SourceText, TypeProblem } from "@funfair/engine/source";
import ts from "typescript";
import { isJavaScript } from "../file-kinds";
import { isPanelCopy, isRelative, resolveImport } from "../source/resolve";
import { explain } from "./explain";
import { LIB_FOLDER, TSCONFIG } from "./settings";

const { options } = ts.convertCompilerOptionsFromJson(TSCONFIG.compilerOptions, "/");
const MODULE_NOT_FOUND = 2307;
/** These are two thirds of the declarations' text, and say nothing that the compiler needs. */
const DOC_COMMENTS = /^[ \t]*\/\*\*[\s\S]*?\*\//gm;

/** The compiler goes by a file's ending, which an upload may have changed. */
function nameFor({ path }: SourceText, index: number): string {
  const ending = isJavaScript(path) ? ".js" : ".ts";
  return `/${index}${ending}`;
}

function problemOf(
  diagnostic: ts.Diagnostic,
  file: SourceText,
  tree: ts.SourceFile,
): TypeProblem[] {
  const { code, start = 0, length = 0, messageText } = diagnostic;
  const written = file.text.slice(start, start + length);
  // A missing file of code fails the build, and a student's own declaration files are not read.
  if (code === MODULE_NOT_FOUND && isRelative(written.slice(1))) return [];
  const message = ts.flattenDiagnosticMessageText(messageText, "\n");
  const awaits = diagnostic.relatedInformation?.some((it) => /'await'/.test(`${it.messageText}`));
  const line = tree.getLineAndCharacterOfPosition(start).line + 1;
  const hint = explain({ code, message, written, awaits: awaits ?? false });
  return [{ id: `TS${code}`, message, hint, place: { file: file.path, line } }];
}

/**
 * Makes a function that finds a program's type errors. `declarations` has the text of each file
 * under `node_modules`, by its path. Those are parsed once, so later checks are quick.
 */
export function createChecker(
  declarations: Readonly<Record<string, string>>,
): (files: readonly SourceText[]) => TypeProblem[] {
  const texts = new Map(Object.entries(declarations).map(([path, text]) => [`/${path}`, text]));
  const parsed = new Map<string, ts.SourceFile>();
  const resolutions = ts.createModuleResolutionCache("/", (name) => name, options);

  return (files) => {
    const own = new Map(files.map((file, index) => [nameFor(file, index), file]));

    function resolve(specifier: string, from: string): ts.ResolvedModuleWithFailedLookupLocations {
      const importer = own.get(from);
      const target = importer && resolveImport(importer.path, specifier, files);
      if (target) {
        const resolvedFileName = nameFor(target, files.indexOf(target));
        return { resolvedModule: { resolvedFileName, extension: resolvedFileName.slice(-3) } };
      }
      const name = importer && isPanelCopy(specifier) ? "@funfair/drawing-panel" : specifier;
      return ts.resolveModuleName(name, from, options, host, resolutions);
    }

    const host: ts.CompilerHost = {
      getSourceFile(name, version) {
        const text = own.get(name)?.text ?? texts.get(name);
        if (text === undefined) return undefined;
        if (own.has(name)) return ts.createSourceFile(name, text, version);
        const tree =
          parsed.get(name) ?? ts.createSourceFile(name, text.replace(DOC_COMMENTS, ""), version);
        parsed.set(name, tree);
        return tree;
      },
      resolveModuleNameLiterals: (names, from) => names.map(({ text }) => resolve(text, from)),
      fileExists: (name) => texts.has(name),
      readFile: (name) => texts.get(name),
      writeFile: () => {},
      getDefaultLibLocation: () => `/${LIB_FOLDER}`,
      getDefaultLibFileName: () => `/${LIB_FOLDER}/lib.d.ts`,
      getCurrentDirectory: () => "/",
      getCanonicalFileName: (name) => name,
      useCaseSensitiveFileNames: () => true,
      getNewLine: () => "\n",
      jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    };
    const program = ts.createProgram([...own.keys()], options, host);
    return [...own].flatMap(([name, file]) => {
      const tree = program.getSourceFile(name);
      // The build reports bad syntax, and the errors that follow from it would only mislead.
      if (!tree || isJavaScript(name) || program.getSyntacticDiagnostics(tree).length > 0)
        return [];
      return program.getSemanticDiagnostics(tree).flatMap((it) => problemOf(it, file, tree));
    });
  };
}
