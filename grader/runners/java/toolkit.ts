import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "@funfair/support/cache-folder";
import { findJdk, tool } from "./jdk";
import { jarIn, receiptIn, type Toolkit } from "./jvm-flags";
import { shipped } from "./shipped";

const PATIENCE_MS = 300_000;
const prepared = new Map<boolean, Promise<Toolkit>>();

/** A first use that was interrupted leaves no receipt. A recent one may still be at work. */
function needsInstalling(folder: string): boolean {
  const jar = statSync(jarIn(folder), { throwIfNoEntry: false });
  return !jar || (!existsSync(receiptIn(folder)) && Date.now() - jar.mtimeMs > PATIENCE_MS);
}

async function prepare(shared: boolean): Promise<Toolkit> {
  const jdk = findJdk();
  const installed = statSync(tool(jdk.home, "java")).mtimeMs;
  const key = createHash("sha256").update(JSON.stringify([jdk, installed, shipped]));
  const name = `java-${jdk.major}-${key.digest("hex").slice(0, 16)}`;
  const toolkit = { jdk, folder: join(cacheFolder(shared), name) };
  if (needsInstalling(toolkit.folder)) await (await import("./install")).install(toolkit);
  return toolkit;
}

/** The JDK and the harness, which is compiled on first use. With `shared`, any account can read it. */
export function toolkit(shared = false): Promise<Toolkit> {
  const known = prepared.get(shared) ?? prepare(shared);
  prepared.set(shared, known);
  return known;
}
