import { chromium } from "playwright-core";
import { browserPath } from "./needs";

/** The system's Chromium, headless and with its background traffic off. */
export function openBrowser() {
  return chromium.launch({
    executablePath: browserPath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
