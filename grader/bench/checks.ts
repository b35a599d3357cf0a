import { report, timePair } from "./measure";
import { check, javac, referenceOf, tsc } from "./programs";

const EXERCISES = ["guess", "pop3", "flea-circus"];

/** A whole `check` of each Java reference, against compiling the same files. */
export async function java(): Promise<void> {
  for (const id of EXERCISES) {
    const { folder, files } = await referenceOf(id, "java");
    const times = timePair(check(id, folder), javac(folder, files));
    report(`\`check ${id}\`, Java / \`javac\``, times, "s", 1.5);
  }
}

/** A whole `check` of each TypeScript reference, types included, against checking its types. */
export async function typescript(): Promise<void> {
  for (const id of EXERCISES) {
    const { folder } = await referenceOf(id, "typescript");
    const times = timePair(check(id, folder), tsc(folder));
    report(`\`check ${id}\`, TypeScript / \`tsc\``, times, "s", 1.5);
  }
}

/** A `check guess` of the Python reference, against one of the Java reference. */
export async function python(): Promise<void> {
  const inPython = await referenceOf("guess", "python");
  const inJava = await referenceOf("guess", "java");
  const times = timePair(check("guess", inPython.folder), check("guess", inJava.folder));
  report("`check guess`, Python / Java", times, "s", 1);
}
