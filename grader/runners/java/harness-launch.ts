import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Confinement } from "@funfair/engine/language";
import type { Launch } from "../shared/launch";
import { tool } from "./jdk";
import { jvmArguments, type Toolkit, UTF8_PATHS } from "./jvm-flags";

/** Files that Linux distributions keep under /etc and link to, and how deep within its folder each is. */
const LINKED_SETTINGS = [
  { path: "lib/jvm.cfg", up: "." },
  { path: "conf/security/java.security", up: ".." },
  { path: "lib/tzdb.dat", up: "." },
];

function foldersOfJdk(home: string): string[] {
  const linked = LINKED_SETTINGS.filter(({ path }) => existsSync(join(home, path)))
    .map(({ path, up }) => join(dirname(realpathSync(join(home, path))), up))
    .filter((folder) => !folder.startsWith(home));
  // conda's JDK is in lib/jvm, and takes its shared libraries from the lib above.
  const libraries = /[\\/]lib[\\/]jvm$/.test(home) ? [dirname(home)] : [];
  return [...new Set([...libraries, home, ...linked])];
}

/** How to start the JVM that runs student code. */
export function harnessLaunch(toolkit: Toolkit, confinement: Confinement): Launch {
  return {
    command: tool(toolkit.jdk.home, "java"),
    args: jvmArguments(toolkit, "harness"),
    reads: [...foldersOfJdk(toolkit.jdk.home), toolkit.folder],
    env: UTF8_PATHS,
    confinement,
  };
}
