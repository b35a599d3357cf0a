import type { ExerciseHeading } from "./exercise";
import type { LanguageEntry } from "./language";
import type { SourceFile, SourceText } from "./source";

const parsed = new WeakMap<readonly SourceText[], SourceFile[]>();

/** An exercise's starter in one language, parsed once; empty where there is none. */
export async function starterOf(
  { starters }: ExerciseHeading,
  language: LanguageEntry,
): Promise<SourceFile[]> {
  const texts = starters?.[language.id];
  if (!texts) return [];
  const files = parsed.get(texts) ?? (await (await language.load()).readSource(texts));
  parsed.set(texts, files);
  return files;
}

/** The same starter in the language's dialect, as `funfair new` writes it; empty where there is none. */
export async function dialectStarterOf(
  exercise: ExerciseHeading,
  entry: LanguageEntry,
): Promise<SourceFile[]> {
  const { inDialect, readSource } = await entry.load();
  const sound = (await starterOf(exercise, entry)).filter(({ problems }) => problems.length === 0);
  return inDialect ? readSource(await Promise.all(sound.map(inDialect))) : [];
}
