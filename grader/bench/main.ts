/**
 * `npm run bench -- [PART...] [STUDENTS]` measures each speed target against its baseline, in one
 * run. `STUDENTS` is the size of the large class.
 */
import { cpus, totalmem } from "node:os";
import { findJdk } from "@funfair/runners/java/jdk";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { java, python, typescript } from "./checks";
import { largeClass, wholeClass } from "./class";
import { declared } from "./declared";
import { runaways } from "./runaways";
import { plantedCopies } from "./similarity/planted";
import { watch } from "./watch";
import { workbench } from "./workbench";

const words = process.argv.slice(2).filter((word) => word !== "--");
const isNumber = (word: string): boolean => /^[1-9]\d+$/.test(word);
const asked = words.filter((word) => !isNumber(word));
const students = Number(words.find(isNumber) ?? 200);

const PARTS = new Map(
  Object.entries({
    java,
    typescript,
    python,
    declared,
    workbench,
    watch,
    runaways,
    class: wholeClass,
    large: () => largeClass(students),
    copies: plantedCopies,
  }),
);

/** A part that fails does not cost the figures of the others. */
function complain(error: unknown): void {
  console.error((error as Error).message);
  process.exitCode = 2;
}

try {
  const unknown = asked.find((name) => !PARTS.has(name));
  if (unknown)
    throw new Error(`There is no part "${unknown}". Name any of: ${[...PARTS.keys()].join(", ")}.`);
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(
    `${machine}, Node ${process.versions.node}, JDK ${findJdk().version}, ${detectConfinement().name}\n`,
  );
  console.log(
    "| Work / baseline | Work | Baseline | Ratio | Target | |\n| --- | --- | --- | --- | --- | --- |",
  );
  for (const [name, measure] of PARTS)
    if (asked.length === 0 || asked.includes(name)) await measure().catch(complain);
} catch (error) {
  complain(error);
}
