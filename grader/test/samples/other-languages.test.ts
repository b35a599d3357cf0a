import { languages } from "@funfair/runners/languages";
import { testSamples } from "./suite";

// TypeScript has a file of its own, so that the two run side by side.
for (const language of languages.filter(({ id }) => id !== "typescript")) await testSamples(language);
