import { indentWithTab } from "@codemirror/commands";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import type { Place } from "@funfair/engine/transcript";
import { basicSetup } from "codemirror";
import type { WorkFile } from "../lesson";
import { byId, element } from "./dom";
import { languageFor } from "./language";
import type { Work } from "./work";

const markAt = StateEffect.define<number | null>();

/** The line that feedback points at. */
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const at = effects.find((effect) => effect.is(markAt))?.value;
    if (at === undefined) return marks.map(changes);
    return Decoration.set(at === null ? [] : Decoration.line({ class: "to-fix" }).range(at));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The editor and its row of files. Each file keeps its own cursor and its own undo. */
export class Editor {
  open = "";
  private readonly view = new EditorView({ parent: byId("editor") });
  private readonly states = new Map<string, EditorState>();

  constructor(
    private readonly work: Work,
    private readonly given: readonly WorkFile[],
    private readonly onChange: () => void,
  ) {
    this.show();
  }

  /** The student's files, and the instructor's in place of any namesakes. */
  files(): WorkFile[] {
    return [...this.work.files.filter(({ path }) => !this.isGiven(path)), ...this.given];
  }

  isGiven(path: string): boolean {
    return this.given.some((file) => file.path === path);
  }

  /** Opens a file as it is now saved, or the first if that one has gone. */
  show(wanted: string = this.open): void {
    const files = this.files();
    const { path = "", text = "" } = files.find((file) => file.path === wanted) ?? files[0] ?? {};
    if (this.open) this.states.set(this.open, this.view.state);
    const kept = this.states.get(path);
    const state = kept?.doc.toString() === text ? kept : this.newState({ path, text });
    if (state !== this.view.state) this.view.setState(state);
    this.open = path;
    byId("files").replaceChildren(...files.map((file) => this.tab(file.path)));
  }

  /** Marks a line and scrolls to it, or takes the mark away. */
  mark(place?: Place): void {
    this.view.dispatch({ effects: markAt.of(null) });
    if (!place || !this.files().some(({ path }) => path === place.file)) return;
    // A student who has gone back to typing keeps their file and their cursor.
    const isTyping = this.view.hasFocus;
    if (!isTyping) this.show(place.file);
    if (this.open !== place.file) return;
    const { doc } = this.view.state;
    const { from } = doc.line(Math.min(Math.max(place.line, 1), doc.lines));
    this.view.dispatch({ effects: markAt.of(from) });
    if (isTyping) return;
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.view.dispatch({ effects, selection: { anchor: from } });
  }

  focus(): void {
    this.view.focus();
  }

  private tab(path: string): HTMLElement {
    const onclick = (): void => {
      this.show(path);
      this.focus();
    };
    const label = this.isGiven(path) ? `${path} (given)` : path;
    return element("button", { ariaPressed: String(path === this.open), onclick }, label);
  }

  private newState({ path, text }: WorkFile): EditorState {
    const save = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      this.work.write({ path, text: state.doc.toString() });
      this.onChange();
    });
    return EditorState.create({
      doc: text,
      extensions: [
        basicSetup,
        keymap.of([indentWithTab]),
        languageFor(path, () => this.files()),
        markedLine,
        save,
        EditorState.readOnly.of(this.isGiven(path)),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": path, "aria-describedby": "keys" }),
      ],
    });
  }
}
