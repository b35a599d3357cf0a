import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { packages } from "./cli";

/** The folder of each example exercise. */
export const examples = readdirSync(join(packages, "examples"))
  .map((name) => join(packages, "examples", name))
  .filter((folder) => existsSync(join(folder, "exercise.yaml")));
