import { readFileSync } from "node:fs";
import { decodeText } from "./decode";
import { UserError } from "./user-error";

/** The text of a file that the user named, in any usual encoding. `what` is such as "rubric". */
export function readText(file: string, what: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem = { ENOENT: "does not exist", EISDIR: "is a folder" }[code ?? ""];
    throw new UserError(
      `The ${what} ${file} ${problem ?? "cannot be read"}.`,
      "Check its path and permissions, and the folder you are in.",
    );
  }
}
