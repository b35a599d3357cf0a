import { join } from "node:path";
import type { SourceText } from "@funfair/engine/source";
import { findJdk, tool } from "@funfair/runners/java/jdk";
import { graderRoot } from "@funfair/support/paths";
import { buildSync } from "esbuild";
import { folderOf, type Job, time } from "./measure";

/** Plain `javac` on files that are in a folder. */
export function javac(folder: string, files: readonly { path: string }[]): Job {
  const sources = files.map(({ path }) => join(folder, path));
  const flags = ["-encoding", "UTF-8", "-d", folderOf("classes")];
  return { command: [tool(findJdk().home, "javac"), ...flags, ...sources] };
}

/** The command that runs a Java program with no grader. */
export function plainJava(main: string, files: readonly SourceText[]): string[] {
  time(javac(folderOf(`plain-${main}`, files), files));
  return [tool(findJdk().home, "java"), "-cp", folderOf("classes"), main];
}

/** The command that runs a TypeScript reference with no grader. */
export function plainNode(exerciseFolder: string, entry: string): string[] {
  const outfile = join(folderOf("bundles"), `${entry}.mjs`);
  const contents = `import * as entry from "./${entry}"; ({ ...entry }.${entry} ?? entry).main();`;
  buildSync({
    stdin: { contents, resolveDir: join(exerciseFolder, "src") },
    tsconfig: join(graderRoot, "tsconfig.json"),
    bundle: true,
    platform: "node",
    format: "esm",
    outfile,
  });
  return [process.execPath, outfile];
}
