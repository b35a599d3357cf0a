import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

/** The only address that the desk listens on. */
export const LOOPBACK = "127.0.0.1";

function isSame(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * Whether a request comes from the desk's own page. The secret keeps out other users of the machine,
 * `Host` a site whose name has been pointed at loopback, and `Origin` a page of any other site.
 */
export function isTrusted(
  { method, url = "", headers }: IncomingMessage,
  port: number,
  secret: string,
): boolean {
  const { host = "", origin } = headers;
  const isOwnHost = [`${LOOPBACK}:${port}`, `localhost:${port}`].includes(host);
  const isOwnOrigin = origin === undefined ? method === "GET" : origin === `http://${host}`;
  return isOwnHost && isOwnOrigin && isSame(url.split(/[/?]/)[1] ?? "", secret);
}
