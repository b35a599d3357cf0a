import { readFileSync } from "node:fs";
import { assetPath } from "@funfair/support/paths";

/** The harness's Java sources and data, by their path within this folder. */
export const shipped: Readonly<Record<string, string>> = JSON.parse(
  readFileSync(assetPath("java", "sources.json"), "utf8"),
);

/** Compiled with each submission that uses it, and so not part of the harness. */
export const PANEL_TEMPLATE = "panel/DrawingPanel.java";
