import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { autocompletion } from "@codemirror/autocomplete";
import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { type Diagnostic, linter, lintGutter } from "@codemirror/lint";
import type { EditorState, Extension } from "@codemirror/state";
import type { SourceText } from "@funfair/engine/source";
import { checkTypes, completions } from "@funfair/runners/typescript/browser/check-types";
import { tags } from "@lezer/highlight";
import type { WorkFile } from "../lesson";

export const CODE_FILE = /\.[cm]?[jt]s$/i;

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--link)" },
  { tag: [tags.string, tags.regexp], color: "var(--pass)" },
  { tag: [tags.number, tags.typeName, tags.className], color: "var(--review)" },
  { tag: tags.function(tags.variableName), color: "var(--blue)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--blue)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

/** The editor's names for the compiler's kinds of completion, where they differ. */
const ICONS: Readonly<Record<string, string>> = {
  const: "constant",
  let: "variable",
  var: "variable",
  parameter: "variable",
  alias: "variable",
};

function sources(files: readonly WorkFile[]): SourceText[] {
  return files
    .filter(({ path }) => CODE_FILE.test(path))
    .map((file) => ({ ...file, name: file.path.replace(/^.*\/|\.\w+$/g, "") }));
}

/** The first place where the editor's own parser lost its way. */
function syntaxErrors(state: EditorState): Diagnostic[] {
  const cursor = syntaxTree(state).cursor();
  while (!cursor.type.isError) if (!cursor.next()) return [];
  const message = "Something is missing or out of place here. Run explains more.";
  return [{ from: cursor.from, to: cursor.to, severity: "warning", message }];
}

/** Colours, completion and type errors for one file, which may import any of `files`. */
export function languageFor(path: string, files: () => readonly WorkFile[]): Extension {
  if (!CODE_FILE.test(path)) return [];

  async function lint({ state }: { state: EditorState }): Promise<Diagnostic[]> {
    const problems = await checkTypes(sources(files()));
    const marks = problems.flatMap(({ place, message, hint }): Diagnostic[] => {
      if (place?.file !== path) return [];
      const { from, to, text } = state.doc.line(Math.min(place.line, state.doc.lines));
      const start = from + text.length - text.trimStart().length;
      return [{ from: start, to, severity: "error", message: `${message}\n${hint ?? ""}`.trim() }];
    });
    return marks.length > 0 ? marks : syntaxErrors(state);
  }

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/[A-Za-z_$][\w$]*|[^\d\s]\./)) return null;
    const found = await completions(sources(files()), { path, offset: context.pos });
    const options = found.map(({ name, kind, isNear }) => ({
      label: name,
      type: ICONS[kind] ?? kind,
      boost: isNear ? 1 : 0,
    }));
    const from = context.matchBefore(/[\w$]*/)?.from ?? context.pos;
    return { from, options, validFor: /^[\w$]*$/ };
  }

  return [
    javascript({ typescript: /ts$/i.test(path) }),
    syntaxHighlighting(COLOURS),
    autocompletion({ override: [complete] }),
    linter(lint),
    lintGutter(),
  ];
}
