import { readFileSync } from "node:fs";

/** The object in a JSON file; `undefined` if the file is missing, cut short or something else. */
export function readJson<T extends object>(path: string): Partial<T> | undefined {
  try {
    const value: unknown = JSON.parse(readFileSync(path, "utf8"));
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}
