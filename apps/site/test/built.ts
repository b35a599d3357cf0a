import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { dist } from "./host";

/** The built site's files, by their addresses. */
export const files = readdirSync(dist, { recursive: true })
  .filter((path) => statSync(join(dist, path)).isFile())
  .map((path) => path.replaceAll(sep, "/"));
export const pages = files.filter((path) => path.endsWith(".html"));
export const read = (path) => readFileSync(join(dist, path), "utf8");
