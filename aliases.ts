import { fileURLToPath } from "node:url";
import base from "./tsconfig.base.json" with { type: "json" };

/** Tests and the site see the same sources as the compiler, so none needs a sibling built first. */
export const alias = Object.entries(base.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name.replace("*", "(.+)")}$`),
  replacement: fileURLToPath(new URL(String(path), import.meta.url)).replace("*", "$$1"),
}));
