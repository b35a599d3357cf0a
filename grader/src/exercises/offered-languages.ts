import { existsSync } from "node:fs";
import { join } from "node:path";
import type { LanguageEntry } from "@funfair/engine/language";
import { partsOf } from "@funfair/engine/score";
import { languages } from "@funfair/runners/languages";
import type { FoundAssignment } from "./index";

/** The languages that students can begin in: those that an assignment allows, and has a starter in. */
export function offeredLanguages(assignment: FoundAssignment): LanguageEntry[] {
  return languages.filter(
    ({ id, folder }) =>
      existsSync(join(assignment.folder, folder, "starter")) &&
      partsOf(assignment).every(({ exercise }) => exercise.languages?.includes(id) ?? true),
  );
}
