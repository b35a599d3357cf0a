import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Jdk, previewFlags } from "./jdk";

/** A JDK, and the folder where the harness has been compiled for it. */
export interface Toolkit {
  jdk: Jdk;
  folder: string;
}

/** The two long-lived JVMs. */
export type Role = "compiler" | "harness";

/** These start quickly, and keep the JVM's own remarks off standard output. */
const LEAN = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
  "-XX:+DisableAttachMechanism",
  "-XX:+DisplayVMOutputToStderr",
  "-Xshare:auto",
  "-Xlog:disable",
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
  "-Djava.awt.headless=true",
];

const ROLES: Record<Role, { flags: string[]; main: string }> = {
  compiler: {
    flags: ["-Xms64m", "-Xmx512m", "-Xss16m"],
    main: "funfair.internal.compiler.CompilerServer",
  },
  harness: {
    flags: [
      ...["-Xms32m", "-Xmn8m", "-Xmx256m", "-XX:MetaspaceSize=48m", "-XX:MaxMetaspaceSize=256m"],
      // Every run loads the program's classes anew, so its loops should be compiled early.
      "-XX:Tier3BackEdgeThreshold=5000",
    ],
    main: "funfair.internal.harness.Harness",
  },
};

/** The compiled harness. */
export function jarIn(folder: string): string {
  return join(folder, "harness.jar");
}

/** An empty file, written when all else in the folder is done. */
export function receiptIn(folder: string): string {
  return join(folder, "installed");
}

/** The class-data archive that lets a JVM start with its classes ready. */
export function archiveOf({ folder }: Toolkit, role: Role): string {
  return join(folder, `${role}.jsa`);
}

/** The arguments of `java` for a role. */
export function jvmArguments(toolkit: Toolkit, role: Role): string[] {
  const archive = archiveOf(toolkit, role);
  return [
    ...(existsSync(archive) ? [`-XX:SharedArchiveFile=${archive}`] : []),
    ...LEAN,
    ...ROLES[role].flags,
    ...(role === "harness" ? previewFlags(toolkit.jdk) : []),
    ...["-cp", jarIn(toolkit.folder), ROLES[role].main],
  ];
}

/**
 * On Linux a JVM reads paths in its locale's encoding. Under the C locale, or one that is not
 * installed, that is ASCII, and it cannot find a harness whose path has other letters.
 */
export const UTF8_PATHS: Readonly<Record<string, string>> =
  process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};

/** The grader's environment, without the variables that slip options into every JVM. */
export function toolEnvironment(): NodeJS.ProcessEnv {
  const {
    JAVA_TOOL_OPTIONS,
    _JAVA_OPTIONS,
    JDK_JAVA_OPTIONS,
    JDK_JAVAC_OPTIONS,
    CLASSPATH,
    ...rest
  } = process.env;
  return { ...rest, ...UTF8_PATHS };
}
