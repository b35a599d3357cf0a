import { basename } from "node:path";
import { tarball, within } from "../archives";
import { graderCopy } from "../grader-copy";
import type { Target } from "../target";

/** An npm package that installs the `funfair` command with no registry. */
export const students: Target = {
  extensions: [".tgz", ".tar.gz"],
  pack: (order) => tarball(within("package", graderCopy(order))),
  nextSteps: ({ assignment }, path) => {
    const file = `./${basename(path)}`;
    return [
      "Hand it out. With Node 20 or later, students install it and begin:",
      `  npm install -g ${/^[\w./-]+$/.test(file) ? file : `"${file}"`}`,
      `  funfair new ${assignment.id}`,
    ];
  },
};
