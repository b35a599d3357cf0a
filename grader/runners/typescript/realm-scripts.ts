import { readFileSync } from "node:fs";
import { assetPath } from "@funfair/support/paths";
import type { RealmScripts } from "./code";

let scripts: RealmScripts | undefined;

/** The built runtime and libraries, as the grader's own process sees them. */
export function realmScripts(): RealmScripts {
  scripts ??= JSON.parse(readFileSync(assetPath("typescript", "realm.json"), "utf8"));
  return scripts as RealmScripts;
}
