import type { Build, Language, LanguageEntry, Runner } from "@funfair/engine/language";

/** A language whose builds all run in one process. Whoever makes one closes it. */
export type WarmLanguage = LanguageEntry & { close(): Promise<void> };

const leaveOpen = async (): Promise<void> => {};

/** For many versions of the same files: starting a JVM for each would cost more than grading it. */
export function keptWarm(entry: LanguageEntry): WarmLanguage {
  let first: Runner | undefined;
  async function load(): Promise<Language> {
    const language = await entry.load();
    const build: Language["build"] = async (source, options): Promise<Build> => {
      const built = await (first?.variant(source.files) ?? language.build(source, options));
      if (!("runner" in built)) return built;
      first ??= built.runner;
      return { runner: { ...built.runner, close: leaveOpen } };
    };
    return { ...language, warmUp: undefined, build };
  }
  return { ...entry, load, close: async () => first?.close() };
}
