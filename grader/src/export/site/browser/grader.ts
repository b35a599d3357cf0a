import type { Submission } from "@funfair/engine/language";
import type { SourceText } from "@funfair/engine/source";
import { typescript } from "@funfair/runners/typescript/index";
import { serveGrader } from "@funfair/workbench/grader/serve";
import type { WorkFile } from "@funfair/workbench/lesson";
import { builtIn } from "../../../exercises/built-in";
import { handInOf } from "../../../kit/hand-in";
import { sourceName } from "../../../submission/names";
import { markedAsPacked } from "../../../submission/packed";
import { byPath } from "../../../submission/tree";
import { zip } from "../../archives";

/** The editor's files as the command would read them from a folder. */
function submissionOf(all: readonly WorkFile[]): Submission {
  const sources = all.flatMap((file): SourceText[] => {
    const name = sourceName(file.path, typescript.extensions);
    return name === undefined ? [] : [{ ...file, name }];
  });
  const counts = ({ path, name }: SourceText): boolean =>
    !typescript.ignores(path) || sources.some(({ text }) => typescript.isImported?.(name, text));
  const counted = sources.filter(counts).sort(byPath);
  const files = typescript.withoutCompiled?.(counted) ?? counted;
  const isEmpty = files.every(({ text }) => text.trim() === "");
  const problems = isEmpty ? [{ message: "There is no code in your files yet." }] : [];
  return { language: typescript, files, problems };
}

serveGrader({
  submissionOf,
  async builtIn(id) {
    const found = builtIn.find((each) => each.id === id || each.parts?.includes(id));
    if (!found) throw new Error(`There is no exercise called ${id}.`);
    const { default: whole } = await found.load();
    return ("parts" in whole && whole.parts.find((part) => part.id === id)) || whole;
  },
  async pack(assignment, submission) {
    const [problem] = submission.problems;
    if (problem) throw new Error(`Nothing was packed. ${problem.message}`);
    const { files, warnings } = await handInOf(assignment, submission);
    return { zip: markedAsPacked(zip(files)), warnings };
  },
});
