/** `npm run bench -- [PART...]` measures each speed target against its baseline, in one run. */
import { cpus, totalmem } from "node:os";
import { findJdk } from "@funfair/runners/java/jdk";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { correct, faulty, python } from "./checks";
import { largeClass, wholeClass } from "./class";
import { declared } from "./declared";
import { dialogues } from "./dialogues";
import { plantedCopies } from "./similarity/planted";
import { workbench } from "./workbench";

const PARTS = new Map(
  Object.entries({
    dialogues,
    correct,
    python,
    faulty,
    declared,
    workbench,
    class: wholeClass,
    large: largeClass,
    copies: plantedCopies,
  }),
);

const asked = process.argv.slice(2).filter((word) => word !== "--");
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
    if (asked.length === 0 || asked.includes(name)) await measure();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
