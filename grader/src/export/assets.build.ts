import { cp } from "node:fs/promises";
import { assetPath } from "@funfair/support/paths";

/** Copies the platforms' entry scripts into the built grader. */
export default async function copyScripts(): Promise<void> {
  await cp(new URL("scripts", import.meta.url), assetPath("export"), { recursive: true });
}
