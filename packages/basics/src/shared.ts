import type { Host } from "./host";

interface Shared {
  host?: Host;
  /** Whole lines that the host has delivered, less what Scanners have taken. */
  unread: string;
}

const KEY = Symbol.for("funfair.host");
const holder = globalThis as { [KEY]?: Shared };
holder[KEY] ??= { unread: "" };

/** Kept on the global object, so that a second, bundled copy of this package sees the same. */
export const shared: Shared = holder[KEY];
