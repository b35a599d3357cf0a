import { UserError } from "@funfair/support/user-error";
import { parse } from "yaml";
import { attemptAt, type Claim, type Layout, numbersOf } from "./layout";

const FOLDER = /^submission_(\d+)$/;
const METADATA = /^submission_metadata\.yml$/;
/** Earlier attempts and autograder output, which are most of the file and slow to parse. */
const BULK = /^ {2}:(?:history|results):.*\n(?:(?: {3}| {2}-).*\n|\n)*/gm;

interface Metadata {
  ":submitters"?: Partial<Record<":name" | ":sid" | ":email", unknown>>[];
  ":created_at"?: unknown;
}

function readMetadata(text: string): Record<string, Metadata | undefined> {
  try {
    // With no types but text, a student number keeps its leading zeros.
    return parse(text.replace(BULK, ""), { schema: "failsafe", logLevel: "error" }) ?? {};
  } catch (error) {
    throw new UserError(
      `submission_metadata.yml cannot be read: ${(error as Error).message.split("\n")[0]}`,
      "Export the submissions from Gradescope again.",
    );
  }
}

function textOf(value: unknown): string {
  return typeof value === "string" && !/^(null|~)$/.test(value) ? value : "";
}

function claimsOf(folder: string, metadata: Metadata | undefined): Claim[] {
  const stamp = textOf(metadata?.[":created_at"]);
  const attempt = stamp ? attemptAt(stamp, numbersOf(stamp)) : { label: folder };
  const listed = metadata?.[":submitters"];
  const submitters = Array.isArray(listed) && listed.length > 0 ? listed : [{}];
  return submitters.map((submitter) => {
    const logins = [submitter[":sid"], submitter[":email"]].map(textOf).filter(Boolean);
    const id = logins[0] ?? folder;
    return { id, name: textOf(submitter[":name"]) || id, logins, attempt };
  });
}

/** `submission_<id>` folders, whose owners `submission_metadata.yml` names. */
export const gradescope: Layout = {
  system: "Gradescope",
  furniture: METADATA,
  recognises: (name) => FOLDER.test(name),
  async open(listing) {
    let metadata: ReturnType<typeof readMetadata> = {};
    for await (const { text } of listing.texts(METADATA)) {
      metadata = { ...metadata, ...readMetadata(text) };
    }
    return (name) => (FOLDER.test(name) ? claimsOf(name, metadata[name]) : []);
  },
};
