import type { Lesson, WorkFile } from "../lesson";
import { byId, notify } from "./dom";
import type { Editor } from "./editor";
import { filesIn, nameFault } from "./opening";
import type { Work } from "./work";

/** Connects the menu that adds, renames, deletes and replaces files. Each asks before it loses any. */
export function connectFileActions(
  lesson: Lesson,
  work: Work,
  editor: Editor,
  onChange: () => void,
): void {
  const menu = byId<HTMLDetailsElement>("file-menu");
  const picker = byId<HTMLInputElement>("picker");

  function change(edit: (files: WorkFile[]) => WorkFile[], open?: string): void {
    work.change(edit);
    editor.show(open);
    editor.focus();
    notify();
    onChange();
  }

  function askName(question: string, old = ""): string | undefined {
    const path = prompt(question, old)?.trim();
    if (!path || path === old) return undefined;
    const others = editor.files().filter((file) => file.path !== old);
    const fault = nameFault(path, others);
    if (fault) notify(fault);
    return fault ? undefined : path;
  }

  function isOwn(path: string): boolean {
    if (editor.isGiven(path)) notify(`${path} is your instructor's, and cannot be changed.`);
    return !editor.isGiven(path);
  }

  const actions: Record<string, (open: string) => void> = {
    "new-file"() {
      const path = askName("What is the new file called? End its name with .ts or .js.");
      if (path) change((files) => [...files, { path, text: "" }], path);
    },
    "rename-file"(open) {
      const path = isOwn(open) && askName(`What should ${open} be called?`, open);
      if (!path) return;
      change((files) => files.map((file) => (file.path === open ? { ...file, path } : file)), path);
    },
    "delete-file"(open) {
      if (!isOwn(open)) return;
      if (work.files.length === 1) notify(`${open} is your only file, so it cannot be deleted.`);
      else if (confirm(`Delete ${open}? That cannot be undone.`)) {
        change((files) => files.filter(({ path }) => path !== open));
      }
    },
    "open-hand-in": () => picker.click(),
    "start-again"() {
      const question = "Replace all your files with the starter? That cannot be undone.";
      if (confirm(question)) change(() => lesson.files);
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).onclick = () => {
      menu.open = false;
      menu.querySelector("summary")?.focus();
      action(editor.open);
    };
  }
  addEventListener("click", ({ target }) => {
    menu.open &&= menu.contains(target as Node);
  });
  menu.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  };

  picker.onchange = async () => {
    const chosen = [...(picker.files ?? [])];
    picker.value = "";
    try {
      const opened = (await Promise.all(chosen.map(filesIn))).flat();
      const isWhole = chosen.some(({ name }) => /\.zip$/i.test(name));
      // A hand-in holds only source, so data files stay.
      const goes = ({ path }: WorkFile): boolean =>
        (isWhole && !/\.(txt|csv)$/i.test(path)) || opened.some((file) => file.path === path);
      const lost = work.files.filter(goes).map(({ path }) => path);
      if (lost.length > 0 && !confirm(`This replaces ${lost.join(", ")}. Go on?`)) return;
      change((files) => [...opened, ...files.filter((file) => !goes(file))], opened[0]?.path);
    } catch (error) {
      notify(`Nothing was opened. ${(error as Error).message}`);
    }
  };
}
