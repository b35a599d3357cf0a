import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { LIBRARIES } from "@funfair/runners/typescript/code";
import { declarations, libraryFiles } from "@funfair/runners/typescript/types/declarations";
import { assetPath } from "@funfair/support/paths";
import { UserError } from "@funfair/support/user-error";
import { ASSETS } from "@funfair/workbench/lesson";
import { offlineScript } from "@funfair/workbench/site/offline";
import { exercisePage, frontPage } from "@funfair/workbench/site/pages";
import { findAssignment } from "../../exercises";
import { type PackedFile, within } from "../archives";
import { type Order, orderFor } from "../order";
import { lessonOf, listingOf, runsInBrowser } from "./lessons";

function textFile(path: string, text: string): PackedFile {
  return { path, bytes: Buffer.from(text) };
}

function builtFiles(): PackedFile[] {
  if (!existsSync(assetPath("workbench"))) {
    throw new UserError(
      "This copy of the grader came from an export, and so has no workbench.",
      "Export the site with the grader that the export was made from.",
    );
  }
  const { language, packages } = declarations();
  const types = Object.assign(language, packages, ...LIBRARIES.map(libraryFiles));
  return [
    ...readdirSync(assetPath("workbench")).map((path) => ({
      path,
      bytes: readFileSync(assetPath("workbench", path)),
    })),
    { path: "realm.json", bytes: readFileSync(assetPath("typescript", "realm.json")) },
    textFile("declarations.json", JSON.stringify(types)),
  ];
}

/** A whole site for these exercises. Every address in it is relative, and its header leads to `home`. */
export function siteFiles(orders: readonly Order[], home = "index.html"): PackedFile[] {
  const listings = orders.map(listingOf);
  const lessons = orders
    .filter(({ assignment }) => runsInBrowser(assignment))
    .map(lessonOf)
    .map((lesson) => textFile(`lessons/${lesson.id}.json`, JSON.stringify(lesson)));
  const files = [
    textFile("index.html", frontPage(listings, home)),
    ...listings.map((each) => textFile(`${each.id}/index.html`, exercisePage(each, home))),
    ...within(ASSETS, [...builtFiles(), ...lessons]),
  ];
  const hash = createHash("sha256");
  for (const { bytes } of files) hash.update(bytes);
  const paths = files.map(({ path }) => path);
  return [...files, textFile("offline.js", offlineScript(paths, hash.digest("hex")))];
}

/** A site for the exercises with these names, at their usual points. */
export async function siteOfExercises(
  names: readonly string[],
  home?: string,
): Promise<PackedFile[]> {
  const orders = names.map(async (name) =>
    orderFor(await findAssignment(name), undefined, undefined),
  );
  return siteFiles(await Promise.all(orders), home);
}
