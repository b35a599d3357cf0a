import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { checkout } from "../../shared/catalogue";

/** The folders of `packages` that have source of their own, and so are in the reference. */
export const packages = readdirSync(join(checkout, "packages")).filter((name) =>
  existsSync(join(checkout, "packages", name, "src")),
);
