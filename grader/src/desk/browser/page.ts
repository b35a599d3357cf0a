import { pager } from "../../report/browser/pager";
import { activeField, all, one } from "./dom";
import { keepSourceView } from "./lines";

interface Answer {
  html: string;
  link: string;
  says: string;
  problem?: string;
}

const STOPPED =
  "The desk does not answer, so this was not saved. Run funfair mark again, and open its new address.";

const message = document.body.appendChild(document.createElement("output"));
message.id = "message";

/** The request that is under way. */
export let pending: Promise<void> | undefined;

/** Shows what was done, or why it could not be. */
export function say(text: string, isProblem = false): void {
  // An open dialog lies above everything else, so the message goes into it.
  (one("dialog[open]") ?? document.body).append(message);
  message.textContent = text.trim();
  message.className = isProblem ? "fail" : "pass";
}

/** The link to the place that the page shows. */
export function here(): string {
  return one("#desk")?.dataset.link ?? "";
}

/** Readies a body that has just come. */
export function settleIn(): void {
  one(".list [aria-current]")?.scrollIntoView({ block: "center" });
  for (const list of all("[data-paged]"))
    pager(list, Number(list.dataset.paged))(all(":scope > *", list));
  // What matters in a dialogue is nearly always at its end.
  for (const dialogue of all(".dialogue")) dialogue.scrollTop = dialogue.scrollHeight;
  document.body.classList.add("live");
}

async function ask(route: string, body?: URLSearchParams): Promise<Answer> {
  const response = await fetch(route, { method: body ? "POST" : "GET", body });
  return response.json();
}

/** The server's template has escaped all that a person wrote, and the page's policy runs no new script. */
function parsed(html: string): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild as HTMLElement;
}

function show({ html, link, says }: Answer): void {
  const restoreSource = keepSourceView();
  one("#desk")?.replaceWith(parsed(html));
  if (link !== location.search) history.pushState(null, "", link);
  restoreSource();
  settleIn();
  say(says);
}

/** Goes to a place, or with a form does something there. What was typed stays if that is refused. */
export function load(link: string, form?: URLSearchParams): void {
  if (pending) return;
  document.body.setAttribute("aria-busy", "true");
  pending = ask((form ? "act" : "view") + link, form)
    .then((answer) => (answer.problem ? say(answer.problem, true) : show(answer)))
    .catch(() => say(STOPPED, true))
    .finally(() => {
      pending = undefined;
      document.body.removeAttribute("aria-busy");
    });
}

/** Renews the parts that tell how the files stand, and never one that a marker may be working in. */
export async function renew(): Promise<void> {
  const desk = one("#desk");
  if (!desk || pending || document.hidden) return;
  const { version } = await (await fetch("status")).json();
  if (String(version) === desk.dataset.version) return;
  const fresh = parsed((await ask(`view${here()}`)).html);
  if (!desk.isConnected || activeField()) return;
  desk.dataset.version = fresh.dataset.version;
  for (const selector of [".files-state", ".progress", "[data-live]"]) {
    const part = one(selector, fresh);
    if (part) one(selector)?.replaceWith(part);
  }
  if (one("[data-live]")) settleIn();
}
