import { activeField, all, one } from "./dom";
import { chooseLine, moveLine } from "./lines";
import { pending } from "./page";

type Press = Pick<KeyboardEvent, "key" | "shiftKey" | "repeat">;

/** How far each key scrolls, in heights of the pane. The page itself does not scroll. */
const SCROLLS: Record<string, number> = {
  ArrowDown: 0.2,
  ArrowUp: -0.2,
  PageDown: 0.9,
  PageUp: -0.9,
};

/** Keys that were pressed while the page was loading. Each is meant for the page that comes. */
const typedAhead: Press[] = [];

function moveAmongChoices(dialog: HTMLElement, by: number): void {
  const stops = all("textarea, .choice:not([hidden])", dialog);
  const at = stops.indexOf(document.activeElement as HTMLElement);
  stops[Math.max(at + by, 0)]?.focus();
}

function inField(field: HTMLInputElement | HTMLTextAreaElement, { key, shiftKey }: Press): boolean {
  if (key === "Escape" && !field.closest("dialog")) field.blur();
  else if (key === "Enter" && !shiftKey) field.form?.requestSubmit();
  else return false;
  return true;
}

function onPage({ key, shiftKey, repeat }: Press): boolean {
  const name = key.length === 1 ? key.toLowerCase() : key;
  const target = all("[data-key]").find(
    (each) => each.dataset.key?.split(" ").includes(name) && !each.closest("dialog"),
  );
  const digits = /^\d$/.test(key) ? one<HTMLInputElement>("[data-digits]") : null;
  if (digits) {
    digits.value = key;
    digits.focus();
  } else if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    target.focus();
    if (target instanceof HTMLInputElement) target.select();
    else target.setSelectionRange(target.value.length, target.value.length);
  } else if (target) {
    // A key that is held down must not score one student after another.
    if (!(repeat && "once" in target.dataset)) target.click();
  } else if ((key === "ArrowDown" || key === "ArrowUp") && one(".source")) {
    moveLine((key === "ArrowDown" ? 1 : -1) * (shiftKey ? 10 : 1));
  } else if (Object.hasOwn(SCROLLS, key)) {
    const pane = one(".like[open]")?.closest(".work") ?? one(".scroller") ?? one(".work");
    pane?.scrollBy({ top: pane.clientHeight * Number(SCROLLS[key]) });
  } else if (key === "Escape") {
    chooseLine(undefined);
  } else return false;
  return true;
}

/** Does what a key means here, and says whether it means anything. */
function press(pressed: Press): boolean {
  const [field, dialog] = [activeField(), one("dialog[open]")];
  const by = { ArrowDown: 1, ArrowUp: -1 }[pressed.key];
  if (dialog && by && !(document.activeElement instanceof HTMLSelectElement)) {
    moveAmongChoices(dialog, by);
    return true;
  }
  return field ? inField(field, pressed) : !dialog && onPage(pressed);
}

/** Does for a key that was held back what the browser would have done. */
function pressAsBrowser({ key }: Press): void {
  const [field, dialog] = [activeField(), one<HTMLDialogElement>("dialog[open]")];
  const active = document.activeElement as HTMLElement;
  if (key === "Escape") dialog?.close();
  else if (key === "Tab" && field?.form) {
    const stops = all(":is(input, textarea):not([type=hidden])", field.form);
    stops[stops.indexOf(field) + 1]?.focus();
  } else if (field && key === "Backspace") field.value = field.value.slice(0, -1);
  else if (field && key.length === 1) {
    field.setRangeText(key, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (key === "Enter" && dialog) active.click();
}

async function catchUp(): Promise<void> {
  while (typedAhead.length > 0) {
    await pending;
    // Keys that counted on an action's success must not act on the page that refused it.
    if (one("#message.fail")) typedAhead.length = 0;
    const pressed = typedAhead.shift();
    if (pressed && !press(pressed)) pressAsBrowser(pressed);
  }
}

/** Answers a key, now or when the page that it is meant for has come. */
export function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (!pending && typedAhead.length === 0) {
    if (press(event)) event.preventDefault();
    return;
  }
  event.preventDefault();
  if (!event.repeat && typedAhead.push(event) === 1) void catchUp();
}
