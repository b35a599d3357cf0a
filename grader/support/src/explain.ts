import { UserError } from "./user-error";

const FILE_TROUBLES: Readonly<Record<string, readonly [problem: string, nextStep: string]>> = {
  EACCES: ["may not be used by this account", "Check its permissions, or choose another place."],
  EPERM: ["may not be changed", "Close any program that has it open, or choose another place."],
  EBUSY: ["is in use", "Close the program that has it open, and try again."],
  EROFS: ["is on a read-only disk", "Choose another place."],
  ENOSPC: ["could not be written, as the disk is full", "Free some space, and try again."],
  ENOENT: ["does not exist", "Check the path."],
  ENOTDIR: ["has a file where a folder should be", "Check the path."],
  EISDIR: ["is a folder", "Name a file instead."],
  EEXIST: ["is already there", "Move it, or choose another name."],
};

/** The cause of any error and the next step, in words for the user. */
export function explain(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const { code = "", path = "A file", message = String(error) } = Object(error);
  const trouble = FILE_TROUBLES[code];
  if (trouble) return `${path} ${trouble[0]}.\n${trouble[1]}`;
  return [
    `Funfair met a fault of its own, so this says nothing about the work being graded: ${message}`,
    "Try again. If it recurs, run with FUNFAIR_DEBUG=1 and send the output to whoever maintains it.",
  ].join("\n");
}
