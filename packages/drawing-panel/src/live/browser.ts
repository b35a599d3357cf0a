import { spawn } from "node:child_process";

function opener(): string | undefined {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  if (BROWSER) return BROWSER === "none" ? undefined : BROWSER;
  if (process.platform === "darwin") return "open";
  if (process.platform === "win32" || WSL_DISTRO_NAME) return "explorer.exe";
  return DISPLAY || WAYLAND_DISPLAY ? "xdg-open" : undefined;
}

/** Tries to open a tab for a person at a terminal. The address is printed too, so this may fail. */
export function openTab(url: string): void {
  const command = process.stdout.isTTY && opener();
  if (!command) return;
  spawn(command, [url], { detached: true, stdio: "ignore" })
    .on("error", () => {})
    .unref();
}
