import type { Place } from "@funfair/engine/transcript";
import { assetText, Grader } from "../grader/client";
import type { Lesson } from "../lesson";
import { byId, element, notify, showPane } from "./dom";
import { Editor } from "./editor";
import { connectFileActions } from "./file-actions";
import { Results, type ResultTools } from "./results";
import { run, showReplay } from "./run";
import * as terminal from "./terminal";
import { Work } from "./work";

const SAVED = "Your work is saved in this browser only. Download it to keep a copy.";
const NOT_SAVED = "This browser is not saving your work. Download it before you leave.";

let current: AbortController | undefined;

/** Does one thing at a time, so that starting another stops the last. */
async function alone(
  task: (signal: AbortSignal) => Promise<void>,
  onStop: (why: string) => void,
): Promise<void> {
  current?.abort("replaced");
  const own = new AbortController();
  current = own;
  terminal.closeInput();
  byId<HTMLButtonElement>("stop").disabled = false;
  try {
    await task(own.signal);
  } catch (error) {
    if (!own.signal.aborted) onStop(`That could not be finished. ${(error as Error).message}`);
    else if (own.signal.reason !== "replaced") onStop("Stopped.");
  }
  if (current !== own) return;
  current = undefined;
  terminal.closeInput();
  if (document.activeElement === byId("stop")) byId("run").focus();
  byId<HTMLButtonElement>("stop").disabled = true;
}

function inTerminal(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
  showPane("terminal");
  terminal.clear();
  byId("screen").focus();
  return alone(task, (why) => terminal.write("note", why));
}

function save(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "application/zip" }));
  element("a", { href, download: name }).click();
}

function connect(lesson: Lesson, evidence: ResultTools["evidence"]): void {
  // Two courses on one host each keep their own work.
  const work = new Work(`funfair:${new URL(".", location.href).pathname}`, lesson.files);
  const showSaving = (): void => {
    byId("saving").textContent = work.isSafe ? SAVED : NOT_SAVED;
    byId("saving").classList.toggle("unsafe", !work.isSafe);
  };
  const onChange = (): void => {
    showSaving();
    byId("stale").hidden = !byId("rows").hasChildNodes();
  };
  const editor = new Editor(work, lesson.given, onChange);
  const grader = new Grader(lesson);
  const results = new Results(lesson, {
    evidence,
    goTo(place: Place) {
      showPane("code");
      editor.mark(place);
      editor.focus();
    },
    replay: (token) =>
      inTerminal(async (signal) => {
        const check = await grader.ask("replay", [editor.files(), token], { signal });
        if (check) await showReplay(check, signal);
      }),
  });

  byId("run").onclick = () =>
    inTerminal(async (signal) => {
      editor.mark(await run(grader, { files: editor.files(), open: editor.open }, signal));
    });
  byId("check").onclick = () => {
    showPane("checks");
    byId("checks").focus();
    const task = async (signal: AbortSignal): Promise<void> => {
      results.begin("Checking…");
      signal.onabort = () => results.begin("Stopped.");
      const onCheck = results.add.bind(results);
      const result = await grader.ask("check", [editor.files()], { signal, onCheck });
      editor.mark(results.finish(result)?.place);
    };
    return alone(task, (why) => results.begin(why));
  };
  byId("stop").onclick = () => current?.abort();
  byId("download").onclick = () =>
    alone(async (signal) => {
      const { zip, warnings } = await grader.ask("pack", [editor.files()], { signal });
      save(`${lesson.id}.zip`, zip);
      const next = warnings.length > 0 ? "Before you hand it in:" : "Hand that file in.";
      notify(`Downloaded ${lesson.id}.zip. ${next}`, ...warnings);
    }, notify);
  connectFileActions(lesson, work, editor, onChange);

  for (const event of ["storage", "pageshow", "focus"]) {
    addEventListener(event, () => {
      if (!work.refresh()) return;
      editor.show();
      onChange();
    });
  }
  addEventListener("beforeunload", (event) => work.isSafe || event.preventDefault());
  showSaving();
  for (const id of ["run", "check", "download"]) byId<HTMLButtonElement>(id).disabled = false;
  // A fault here comes again, and is shown, when the grader is first needed.
  grader.warmUp().catch(() => {});
}

function onShortcut(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey) return;
  const id = { Enter: event.shiftKey ? "check" : "run", ".": "stop" }[event.key];
  if (!id) return;
  event.preventDefault();
  event.stopPropagation();
  byId(id).click();
}

/** Brings an exercise's page to life. */
export async function startWorkbench(evidence: ResultTools["evidence"]): Promise<void> {
  for (const tab of document.querySelectorAll<HTMLElement>("[data-shows]")) {
    tab.onclick = () => showPane(tab.dataset.shows ?? "");
  }
  byId("dismiss").onclick = () => notify();
  byId("skip").onclick = (event) => {
    event.preventDefault();
    showPane("code");
    document.querySelector<HTMLElement>(".cm-content")?.focus();
  };
  addEventListener("keydown", onShortcut, { capture: true });
  try {
    const lesson = await assetText(`lessons/${document.body.dataset.exercise}.json`);
    connect(JSON.parse(lesson), evidence);
  } catch (error) {
    notify((error as Error).message);
  }
  // Without this the page still works, but only online.
  navigator.serviceWorker?.register("../offline.js").catch(() => {});
}
