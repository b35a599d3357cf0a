import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { assetPath, graderRoot } from "@funfair/support/paths";
import manifest from "../../package.json" with { type: "json" };
import { COURSE_FILE, type Course } from "../exercises/course";
import { AFTER_INSTALL } from "../kit/shelf";
import type { PackedFile } from "./archives";
import type { Orders } from "./target";

/** A file that holds this value as JSON. */
export function jsonFile(path: string, value: unknown): PackedFile {
  return { path, bytes: Buffer.from(`${JSON.stringify(value, null, 2)}\n`) };
}

/** One of the platforms' entry scripts, with the line ends that Linux needs. */
export function entryScript(path: string): PackedFile {
  const text = readFileSync(assetPath("export", path), "utf8").replaceAll("\r\n", "\n");
  return { path, bytes: Buffer.from(text), executable: true };
}

function builtFiles(folder: string): PackedFile[] {
  return readdirSync(join(graderRoot, folder), { recursive: true, encoding: "utf8" })
    .map((path) => posix.join(folder, ...path.split(sep)))
    .filter((path) => statSync(join(graderRoot, path)).isFile())
    .sort()
    .map((path) => ({
      path,
      bytes: readFileSync(join(graderRoot, path)),
      executable: folder === "bin",
    }));
}

/** The built grader, which has no dependencies, solutions or workbench, set up for these exercises. */
export function graderCopy(orders: Orders): PackedFile[] {
  const { name, version, description, type, engines, bin, exports } = manifest;
  const exercises = orders.map(({ carried }) => carried);
  const course: Course = { version: 2, exercises, seed: orders[0].seed };
  const kept = { name, version, description, type, engines, bin, exports };
  const scripts = { postinstall: `node ${bin.funfair} ${AFTER_INSTALL}` };
  return [
    jsonFile("package.json", { ...kept, scripts, private: true }),
    jsonFile(COURSE_FILE, course),
    ...builtFiles("bin"),
    ...builtFiles("dist").filter(({ path }) => !path.startsWith("dist/assets/workbench/")),
    ...orders.flatMap(({ files }) => files),
  ];
}
