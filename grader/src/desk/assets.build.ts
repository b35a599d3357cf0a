import { bundleForPages } from "../report/assets.build";

/** Bundles the desk's style sheet and script, which its page holds inline. */
export default function buildDeskAssets(): Promise<void> {
  return bundleForPages(new URL("browser", import.meta.url), ["desk.css", "desk.ts"]);
}
