import { basename } from "node:path";
import { tarball, within } from "../archives";
import { graderCopy } from "../grader-copy";
import { hiddenWarning } from "../points";
import type { Target } from "../target";

/** An npm package that installs the `funfair` command with no registry. */
export const students: Target = {
  extensions: [".tgz", ".tar.gz"],
  holdsSeveral: true,
  pack: (orders) => tarball(within("package", graderCopy(orders))),
  nextSteps: (orders, path) => {
    const file = `./${basename(path)}`;
    return [
      ...orders.flatMap(hiddenWarning),
      "Hand it out. With Node 20 or later, students install it and begin:",
      `  npm install -g ${/^[\w./-]+$/.test(file) ? file : `"${file}"`}`,
      ...orders.map(({ assignment: { id } }) => `  funfair new ${id} my-${id}`),
    ];
  },
};
