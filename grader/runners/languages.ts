import type { LanguageEntry } from "@funfair/engine/language";
import { java } from "./java";
import { python } from "./python";
import { typescript } from "./typescript";

/** Every language that can be graded. The first is the default for `funfair new`. */
export const languages: readonly LanguageEntry[] = [typescript, java, python];
