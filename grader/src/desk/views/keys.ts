import { type Html, html } from "../../report/html";
import { dialog } from "./dialogs";
import { key } from "./parts";

/** Every key, with what it does. Those with a short name are always in view. */
const KEYS: readonly { keys: string; does: string; short?: string }[] = [
  { keys: "p h f", does: "Give full, half or no points, and go on" },
  { keys: "0–9", does: "Give that many points, and go on", short: "score" },
  { keys: "s", does: "Type a score", short: "type a score" },
  { keys: "m", does: "Type a word to the student about this check" },
  { keys: "a", does: "Tick the like cases, so that the next score is theirs too" },
  { keys: "x", does: "Withdraw this check's score" },
  { keys: "u", does: "Undo your latest step, and then the one before" },
  { keys: "j k", does: "Go down or up the list", short: "list" },
  { keys: "n", does: "Skip to the next that waits", short: "skip" },
  { keys: "← →", does: "Go through this student's checks, to override one", short: "checks" },
  { keys: "↑ ↓", does: "Choose a line of the source; with Shift, ten at a time", short: "lines" },
  { keys: "PgUp PgDn", does: "Scroll the source, or the like cases" },
  { keys: "c", does: "Comment on that line, or on the whole work" },
  { keys: "g", does: "Choose which file is the program" },
  { keys: "v", does: "Show the next list", short: "view" },
  { keys: "e", does: "In the list of comments, change one for everyone" },
  { keys: "/", does: "Find a student" },
  { keys: "o", does: "See how the marking stands" },
  { keys: "Esc", does: "Leave a field or a box, or let go of the line" },
];

function shown(keys: string): Html {
  return html`${keys.split(" ").map(key)}`;
}

/** The commonest keys, and the box that lists them all. */
export function keyBar(): Html {
  const all = KEYS.map(({ keys, does }) => html`<dt>${shown(keys)}</dt><dd>${does}</dd>`);
  return html`<div class="keys">${KEYS.map(({ keys, short }) => short && html`<span>${shown(keys)} ${short}</span>`)}
    <button type="button" class="plain" data-key="?" data-open="help">${key("?")} all keys</button></div>
    ${dialog("help", "Keys", html`<dl>${all}</dl>`)}`;
}
