import { UserError } from "@funfair/support/user-error";
import { parse } from "yaml";
import type { Notice } from "../notice";
import { attemptFromStamp, type Claim, type Layout } from "./layout";

const FOLDER = /^submission_(\d+)$/;
const METADATA = /^submission_metadata\.yml$/;
/** Earlier attempts and autograder output, which are most of the file and slow to parse. */
const BULK = /^ {2}:(?:history|results):.*\n(?:(?: {3}| {2}-).*\n|\n)*/gm;

/** What is typed where a student has no number. */
const PLACEHOLDER = /^(null|nil|none|n\W?a|unknown|tb[acd]|[\W0x]*)$/i;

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
  return typeof value === "string" && !PLACEHOLDER.test(value) ? value : "";
}

interface Submitter {
  name: string;
  sid: string;
  email: string;
}

function submittersOf(metadata: Metadata | undefined): Submitter[] {
  const listed = metadata?.[":submitters"];
  return (Array.isArray(listed) ? listed : []).map((each) => ({
    name: String(each[":name"] ?? ""),
    sid: textOf(each[":sid"]),
    email: textOf(each[":email"]),
  }));
}

/** The student numbers that more than one person has. Gradescope does not check them. */
function sharedNumbers(everyone: readonly Submitter[]): Set<string> {
  const holders = new Map<string, Set<string>>();
  for (const { sid, email, name } of everyone) {
    if (sid) holders.set(sid, (holders.get(sid) ?? new Set()).add(email.toLowerCase() || name));
  }
  return new Set([...holders].filter(([, { size }]) => size > 1).map(([sid]) => sid));
}

function claimsOf(folder: string, metadata: Metadata | undefined, shared: Set<string>): Claim[] {
  const stamp = textOf(metadata?.[":created_at"]);
  const attempt = stamp ? attemptFromStamp(stamp) : { label: folder };
  const submitters = submittersOf(metadata);
  if (submitters.length === 0) return [{ id: folder, name: folder, attempt }];
  return submitters.map(({ name, sid, email }, at) => {
    const logins = [shared.has(sid) ? "" : sid, email].filter(Boolean);
    const id = logins[0] ?? (at === 0 ? folder : `${folder}-${at + 1}`);
    return { id, name: name || id, logins, attempt };
  });
}

function noticesOf(
  folders: readonly string[],
  metadata: ReturnType<typeof readMetadata>,
  shared: Set<string>,
): Notice[] {
  const nextStep = "Export the submissions again, and keep submission_metadata.yml beside them.";
  const nameless = folders.filter((folder) => submittersOf(metadata[folder]).length === 0);
  const missing = Object.keys(metadata).filter((key) => !folders.includes(key));
  const namesIn = (key: string): string =>
    submittersOf(metadata[key])
      .map(({ name }) => name)
      .join(" and ") || "no one";
  return [
    ...nameless.map((about) => ({ about, problem: "Nothing says whose work this is.", nextStep })),
    ...missing.map((about) => ({
      about,
      problem: `The export lists this submission, by ${namesIn(about)}, but holds no folder for it.`,
      nextStep,
    })),
    ...[...shared].map((sid) => ({
      problem: `Several students have the number ${sid}, so they go by e-mail address or name.`,
      nextStep: "Check their rows of the gradebook, and mend the roster in Gradescope.",
    })),
  ];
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
    const shared = sharedNumbers(Object.values(metadata).flatMap(submittersOf));
    listing.notices.push(...noticesOf(listing.names, metadata, shared));
    return (name) => claimsOf(name, metadata[name], shared);
  },
};
