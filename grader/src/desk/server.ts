import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as bodyOf } from "node:stream/consumers";
import { explain } from "@funfair/support/explain";
import { UserError } from "@funfair/support/user-error";
import { type Frame, loadFrame } from "../report/page";
import { act, type Services } from "./actions";
import type { Desk } from "./desk";
import { isTrusted, LOOPBACK } from "./guard";
import { linkTo, placeIn } from "./place";
import type { Publication } from "./publishing/messages";
import { deskPage } from "./views/page";

/** Bytes in one form. The longest comment and fifty like cases fit many times over. */
const LARGEST_FORM = 256 * 1024;

/** What the server needs beside the desk. */
export interface Serving extends Services {
  /** Any free port by default. */
  port?: number;
  /** How the files for people stand. */
  publication(): Publication;
}

/** A desk that is being served. */
export interface Served {
  /** It holds the secret. */
  address: string;
  /** Resolves when the last action is saved. */
  close(): Promise<void>;
}

const WHOLE_ADDRESS = "Open the whole address that `funfair mark` printed.";

type Reply = [status: number, type: string, body: string];

const json = (data: object, status = 200): Reply => [
  status,
  "application/json",
  JSON.stringify(data),
];
const refusal = (status: number, why: string): Reply => [status, "text/plain", why];

async function answer(
  request: IncomingMessage,
  desk: Desk,
  serving: Serving,
  frame: Frame,
): Promise<Reply> {
  const [, name, query] = /^\/\w+\/(\w*)(\?.*)?$/.exec(request.url ?? "") ?? [];
  const route = `${request.method} ${name}`;
  const asked = placeIn(new URLSearchParams(query));
  if (route === "GET status") return json({ version: serving.publication().version });
  if (route === "GET ") {
    const { body } = await deskPage(desk, asked, serving.publication());
    return [200, "text/html", frame(`${desk.settings.title}: marking desk`, body)];
  }
  if (route !== "GET view" && route !== "POST act") return refusal(404, WHOLE_ADDRESS);
  const isAction = route === "POST act";
  if (isAction && !(Number(request.headers["content-length"]) <= LARGEST_FORM)) {
    return json({ problem: "That is too long to save." }, 413);
  }
  const done = isAction
    ? await act(desk, new URLSearchParams(await bodyOf(request)), asked, serving)
    : { place: asked, says: "" };
  const { body, place } = await deskPage(desk, done.place, serving.publication());
  return json({ html: body.markup, link: linkTo(place), says: done.says });
}

function send(response: ServerResponse, [status, type, body]: Reply, policy: string): void {
  response.writeHead(status, {
    "Content-Type": `${type}; charset=utf-8`,
    "Content-Security-Policy": `${policy}; frame-ancestors 'none'`,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
  });
  response.end(body);
}

/** Serves the desk on loopback. Requests are answered one at a time, in the order that they came. */
export async function serve(desk: Desk, serving: Serving): Promise<Served> {
  const frame = await loadFrame("desk.css", "desk.js", ["connect-src 'self'"]);
  const secret = randomBytes(16).toString("hex");
  let port = serving.port ?? 0;
  let latest: Promise<unknown> = Promise.resolve();
  const server = createServer((request, response) => {
    const reply = (given: Reply): void => send(response, given, frame.policy);
    if (!isTrusted(request, port, secret)) {
      return reply(refusal(403, WHOLE_ADDRESS));
    }
    latest = latest
      .then(() => answer(request, desk, serving, frame))
      .catch((error) => json({ problem: explain(error) }, error instanceof UserError ? 400 : 500))
      .then(reply);
  });
  await once(server.listen(port, LOOPBACK), "listening").catch(({ code }) => {
    throw new UserError(`Port ${port} cannot be used (${code}).`, "Give another --port, or none.");
  });
  ({ port } = server.address() as AddressInfo);
  return {
    address: `http://${LOOPBACK}:${port}/${secret}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await latest;
    },
  };
}
