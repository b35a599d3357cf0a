import type { Confinement } from "../../engine/language";

/** How to start a harness. */
export interface Launch {
  /** An absolute path. */
  command: string;
  args: readonly string[];
  /** The files and folders that it must read, beside the system's libraries. */
  reads: readonly string[];
  /** Its whole environment, beside a fixed locale and time zone. */
  env?: Readonly<Record<string, string>>;
  confinement: Confinement;
}
