import { createHash } from "node:crypto";

/** A hash of plain data, in hexadecimal. */
export function digest(data: unknown, length = 32): string {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, length);
}
