import type { Transcript } from "./transcript";
import { fail, type Verdict } from "./verdict";

const ENDLESS = [
  "The program kept running without asking for input or ending.",
  "Look for a loop whose condition never becomes false.",
] as const;

const LIMITS: Record<string, readonly [message: string, hint: string]> = {
  steps: ENDLESS,
  cpu: ENDLESS,
  output: [
    "The program kept printing without end.",
    "Look for a loop that prints and never stops.",
  ],
  memory: [
    "The program ran out of memory.",
    "Look for a list or a string that grows without end, or a huge array.",
  ],
  stack: [
    "A method kept calling itself until the stack was full.",
    "What makes the method stop calling itself?",
  ],
  files: [
    "The program wrote too much to its files, or made too many.",
    "Look for a loop that writes and never stops.",
  ],
  threads: ["The program started too many threads.", "This exercise needs no threads."],
};

const ENDLESS_DRAWING = [
  "The program kept drawing without end.",
  "Look for a loop that draws and never stops, and check that this is the right exercise.",
] as const;

/** Drawing calls and printed text run into the same limit. */
function drewLast(events: Transcript["events"]): boolean {
  return events.findLast(({ kind }) => kind === "drawing" || kind === "output")?.kind === "drawing";
}

/** Why a program crashed, as far as its error shows. */
function crashHint({ ending: { detail = "" }, events, files }: Transcript): string {
  const ranDry = /NoSuchElementException(: No line found)?$/.test(detail);
  const hadMore = !files && !events.some(({ kind }) => kind === "end-of-input");
  return (ranDry && hadMore) || /(Scanner|Stream) closed/.test(detail)
    ? "Is a Scanner closed before this read, by close() or at the end of a try (…)? A closed Scanner closes the keyboard for every Scanner, even a new one."
    : "Type the same lines yourself, and see what values reach that line.";
}

function explain(transcript: Transcript): readonly [string, string] | undefined {
  const { ending, events, files } = transcript;
  const { kind, detail = "" } = ending;
  switch (kind) {
    case "crashed":
      return [`The program crashed: ${detail}`, ending.hint ?? crashHint(transcript)];
    case "limit":
      if (detail === "output" && drewLast(events)) return ENDLESS_DRAWING;
      return LIMITS[detail] ?? ENDLESS;
    case "blocked":
      return [
        `The program was stopped for using ${detail}, which submissions may not use.`,
        files
          ? "The exercise needs only plain text files, and no network, processes or reflection."
          : "The exercise needs no files, network, processes or reflection.",
      ];
    case "missing":
      return [`${detail} was not found.`, "Compare its name and parameters with the handout."];
    default:
      return undefined;
  }
}

/**
 * The failure for a run that crashed, ran away or was blocked; `undefined` for any other run.
 * The same fault is charged to one check only, and is a discarded case for the checks after it.
 *
 * @example
 * ```ts
 * const transcript = await program.run({ lines: ["2"] });
 * broke(transcript); // => undefined
 * const crashed = { ...transcript, ending: { kind: "crashed", detail: "/ by zero" } };
 * broke(crashed).message; // => "The program crashed: / by zero"
 * ```
 */
export function broke(transcript: Transcript): Verdict | undefined {
  const explained = explain(transcript);
  if (!explained) return undefined;
  const { kind, detail = "", place } = transcript.ending;
  // A runaway is stopped at whichever line its budget ran out, so its place does not identify it.
  const where = kind === "crashed" ? `${place?.file}:${place?.line}` : "";
  const what = explained === ENDLESS ? "endless" : detail.split(":")[0];
  const cause = `${kind} ${what} ${where}`;
  return fail(explained[0], { hint: explained[1], transcript, place, kind: cause, cause });
}
