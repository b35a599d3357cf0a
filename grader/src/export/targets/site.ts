import { zip } from "../archives";
import { hiddenWarning } from "../points";
import { siteFiles } from "../site/files";
import { runsInBrowser } from "../site/lessons";
import type { Target } from "../target";

/** A static site, in which students write, run and check their work with nothing to install. */
export const site: Target = {
  extensions: [".zip"],
  holdsSeveral: true,
  pack: (orders) => zip(siteFiles(orders)),
  loose: (orders) => siteFiles(orders),
  nextSteps: (orders) => [
    ...orders.flatMap(hiddenWarning),
    ...orders
      .filter(({ assignment }) => !runsInBrowser(assignment))
      .map(
        ({ assignment: { id } }) =>
          `${id} is not offered in TypeScript, so its page has only the handout. Hand out a kit for it: --to students.`,
      ),
    "Put its files on any static web host, under any path, and give students the address.",
    "It works offline only from an https address, and not at all when opened as a file.",
  ],
};
