import type { Target } from "../target";
import { classroom50 } from "./classroom50";
import { gradescope } from "./gradescope";
import { site } from "./site";
import { students } from "./students";

/** By the name that `--to` takes. */
export const targets: ReadonlyMap<string, Target> = new Map(
  Object.entries({ gradescope, classroom50, students, site }),
);
