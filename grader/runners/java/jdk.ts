import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "@funfair/support/find-program";
import { UserError } from "@funfair/support/user-error";

const OLDEST = 17;
const INSTALL =
  `Install a JDK, version ${OLDEST} or later: Temurin from https://adoptium.net, or on Debian and ` +
  "Ubuntu `sudo apt install default-jdk`. Then put it on the PATH, or set JAVA_HOME to its folder.";

/** An installed Java Development Kit. */
export interface Jdk {
  home: string;
  /** As in `17.0.15`. */
  version: string;
  /** As in 17. */
  major: number;
}

/** The full path of one of a JDK's programs. */
export function tool(home: string, name: "java" | "javac"): string {
  return join(home, "bin", process.platform === "win32" ? `${name}.exe` : name);
}

function versionAt(home: string): string | undefined {
  try {
    return /^JAVA_VERSION="(.+)"/m.exec(readFileSync(join(home, "release"), "utf8"))?.[1];
  } catch {
    return undefined;
  }
}

/** A program on the PATH may be a link, or a stub that only knows where Java is once it runs. */
function homeOf(program: string | undefined): string | undefined {
  if (!program) return undefined;
  const home = dirname(dirname(realpathSync(program)));
  if (versionAt(home)) return home;
  const flags = ["-XshowSettings:properties", "-version"];
  const asked = /javac(\.exe)?$/.test(program) ? flags.map((flag) => `-J${flag}`) : flags;
  const { stderr } = spawnSync(program, asked, { encoding: "utf8", windowsHide: true });
  return /java\.home = (.+)/.exec(stderr ?? "")?.[1]?.trim();
}

function inspect(home: string): Jdk | string {
  const version = versionAt(home);
  if (!version || !existsSync(tool(home, "java"))) return `There is no Java in ${home}.`;
  const major = Number.parseInt(version.replace(/^1\./, ""), 10);
  if (major < OLDEST) return `The Java in ${home} is version ${major}, which is too old.`;
  if (!existsSync(tool(home, "javac"))) return `The Java in ${home} has no compiler: it is a JRE.`;
  return { home: realpathSync(home), version, major };
}

/** The first usable JDK: that of JAVA_HOME, then that of the PATH. */
export function findJdk(): Jdk {
  const candidates = [
    () => process.env.JAVA_HOME?.replace(/^"|"$/g, ""),
    () => homeOf(findProgram("javac")),
    () => homeOf(findProgram("java")),
  ];
  const obstacles = new Set<string>();
  for (const candidate of candidates) {
    const home = candidate();
    const found = home ? inspect(home) : undefined;
    if (typeof found === "object") return found;
    if (found) obstacles.add(found);
  }
  throw new UserError(
    ["Java programs need a JDK, and none was found.", ...obstacles].join(" "),
    INSTALL,
  );
}

/** Java 21 to 24 have `void main()` without a class only as a preview. */
export function previewFlags({ major }: Jdk): string[] {
  return major >= 21 && major < 25 ? ["--enable-preview"] : [];
}
