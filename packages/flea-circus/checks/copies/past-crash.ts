import { broke, type Context, type Edit, type Ending } from "@funfair/engine";
import { opening } from "../menu/menu";
import { survey } from "../rounds/survey";
import { catchesFor } from "./catches";
import { contextOf } from "./copy";

/** A missing test for the walls crashes in one line for each direction. */
const MOST_LINES = 5;

/** How the first round that broke came to its end. */
async function firstBreak(context: Context): Promise<Ending | undefined> {
  const { rounds } = await context.once(survey);
  return rounds.find(({ transcript }) => broke(transcript))?.transcript.ending;
}

async function catching(
  context: Context,
  { kind, place }: Ending,
  earlier: readonly (readonly Edit[])[],
): Promise<Context | undefined> {
  const file = context.source.files.find(({ path }) => path === place?.file);
  if (kind !== "crashed" || !file || !place || earlier.length === MOST_LINES) return undefined;
  for (const edits of catchesFor(file, place.line, context.language)) {
    const program = await context.program.edited([...earlier.flat(), ...edits]);
    const copy = program && contextOf(context, program);
    if (!copy || !(await copy.once(opening)).route) continue;
    const next = await firstBreak(copy);
    if (!next) return copy;
    const stays = next.place?.file === place.file && next.place.line === place.line;
    if (!stays) return catching(context, next, [...earlier, edits]);
  }
  return undefined;
}

/** A copy of a crashing program that passes over what crashes, and whose rounds all end. */
export async function pastCrash(context: Context): Promise<Context | undefined> {
  const ending = await firstBreak(context);
  return ending && catching(context, ending, []);
}
