import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";

/** Shared libraries and their data. No home, work or temporary folder is among them. */
const SYSTEM = [
  "/usr/lib",
  "/usr/lib64",
  "/usr/local/lib",
  "/usr/share",
  "/lib",
  "/lib64",
  "/etc/ld.so.cache",
  "/etc/fonts",
  "/nix/store",
];

/** The arguments that run a command with no network, no other process and nothing to write to. */
export function bubblewrapArguments(command: string, reads: readonly string[]): string[] {
  const program = realpathSync(command);
  const ownLibraries = join(dirname(dirname(program)), "lib");
  const visible = new Set([...SYSTEM, ownLibraries, program, ...reads]);
  return [
    ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--dev", "/dev"],
    ...[...visible].flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"],
    ...["--", program],
  ];
}
