import { followPassages } from "../../report/browser/pair";
import { all, one } from "./dom";
import { onKey } from "./keys";
import { chooseLine, chosenPlace, lineOf, showMarkedLine } from "./lines";
import { here, load, renew, say, settleIn } from "./page";

const RENEW_MS = 1000;

function openDialog(id: string): void {
  const dialog = one<HTMLDialogElement>(`dialog#${id}`);
  if (!dialog) return;
  for (const [name, value] of Object.entries(chosenPlace())) {
    const field = one<HTMLInputElement>(`input[name=${name}]`, dialog);
    if (field) field.value = value;
  }
  say("");
  dialog.showModal();
}

function countTicked(): void {
  const ticked = all("[name=also]:checked").length;
  const count = one(".ticked");
  if (count) count.textContent = ticked > 0 ? `The score goes to ${ticked + 1} students` : "";
}

function tickAll(): void {
  const boxes = all<HTMLInputElement>("[name=also]");
  const tick = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = tick;
  one(".like")?.toggleAttribute("open", tick);
  one(tick ? ".scoring" : ".who")?.scrollIntoView({ block: tick ? "start" : "end" });
  countTicked();
}

/** A form's fields. Those that name something are percent-encoded, so that any id comes back whole. */
function fieldsOf(form: HTMLFormElement, submitter: HTMLElement | null): URLSearchParams {
  const fields = new URLSearchParams();
  for (const field of all<HTMLInputElement>("[name]", form)) {
    const unsent =
      field.type === "checkbox" ? !field.checked : field.matches("button") && field !== submitter;
    if (unsent) continue;
    fields.append(
      field.name,
      "encoded" in field.dataset ? decodeURIComponent(field.value) : field.value,
    );
  }
  return fields;
}

addEventListener("keydown", onKey);
addEventListener("change", countTicked);
addEventListener("popstate", () => load(location.search));

addEventListener("click", (event) => {
  const target = event.target as HTMLElement;
  const link = target.closest("a")?.getAttribute("href");
  const line = lineOf(target);
  if (link?.startsWith("?") && !event.ctrlKey && !event.metaKey) load(link);
  else if (target.closest("[data-tick-all]")) tickAll();
  else if (target.closest("[data-close]")) target.closest("dialog")?.close();
  else if (target.closest("[data-open]"))
    openDialog(String(target.closest<HTMLElement>("[data-open]")?.dataset.open));
  else if (line && getSelection()?.isCollapsed) {
    chooseLine(line);
    openDialog("comment");
  } else return;
  event.preventDefault();
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const fields = fieldsOf(form, event.submitter);
  if (form.matches(".find")) load(`?${fields}`);
  else load(here(), fields);
  if (fields.get("do") === "program") say("Grading it again…");
});

// Typing a comment narrows the list of those that can be used again.
addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement) || !target.form) return;
  const words = target.value.toLowerCase().split(/\s+/);
  for (const choice of all(".choice", target.form)) {
    choice.hidden = !words.every((word) => choice.textContent?.toLowerCase().includes(word));
  }
});

// A desk that has stopped is reported when the marker next acts.
setInterval(() => renew().catch(() => {}), RENEW_MS);
followPassages();
settleIn();
showMarkedLine();
