import type { RealmScripts } from "../code";

const scripts = (await (await fetch("realm.json")).json()) as RealmScripts;

/** The built runtime and libraries, from beside the grader's worker. */
export function realmScripts(): RealmScripts {
  return scripts;
}
