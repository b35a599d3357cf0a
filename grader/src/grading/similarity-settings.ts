import { relative } from "node:path";
import { partsOf } from "@funfair/engine/score";
import { UserError } from "@funfair/support/user-error";
import type { Settings } from "../class/store/facts";
import type { MarksFolder } from "../class/store/marks-folder";
import type { FoundAssignment } from "../exercises";
import { keepEarlierTerm } from "../similarity/earlier";
import { givenFiles } from "../similarity/given";
import { isSameFile, NONE, type SettingsOptions } from "./settings";

/** Copies into the record what the class is compared with: the given files, and earlier terms. */
export async function similaritySettings(
  options: SettingsOptions & { assignment: FoundAssignment; download: string },
  { record }: MarksFolder,
): Promise<Pick<Settings, "given" | "earlier">> {
  const { assignment, download, out, earlier: paths } = options;
  const { copies } = record;
  const given = await copies.keepSubmission({ files: givenFiles(assignment.folder), problems: [] });
  if (!paths) return { given, earlier: record.settings?.earlier };
  const clues = {
    entryNames: partsOf(assignment).map(({ exercise }) => exercise.entry),
    titles: [assignment.id, assignment.title],
    except: [out, download],
  };
  const earlier: Settings["earlier"] = [];
  for (const path of new Set(paths.filter((each) => each !== NONE))) {
    if (isSameFile(path, out) || isSameFile(path, download)) {
      throw new UserError(
        `${path} is this class's own work, which is always compared.`,
        "Give --earlier another term's download or marks folder.",
      );
    }
    const copy = await keepEarlierTerm(path, assignment.id, clues, copies);
    earlier.push({ file: relative(out, path), copy });
  }
  return { given, earlier: earlier.length > 0 ? earlier : undefined };
}
