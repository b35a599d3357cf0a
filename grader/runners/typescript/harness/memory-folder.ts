import type { Folder } from "../port";

/** What a run may add to the files that it was given. */
const MAX_CHARACTERS = 2_000_000;
const MAX_ENTRIES = 200;
const LONGEST_PATH = 1_000;

function parentOf(path: string): string {
  return path.replace(/\/?[^/]*$/, "");
}

/** A graded run's working folder. It is on no disk, so no name can lead to a real file. */
export class MemoryFolder implements Folder {
  private readonly files: Map<string, string>;
  private readonly folders = new Set([""]);
  private room = MAX_CHARACTERS;
  private entriesLeft = MAX_ENTRIES;

  /** `overflow` ends the run when a limit is passed. */
  constructor(
    given: Readonly<Record<string, string>>,
    private readonly overflow: () => never,
  ) {
    this.files = new Map(Object.entries(given));
    for (const path of this.files.keys()) {
      for (let above = parentOf(path); above !== ""; above = parentOf(above))
        this.folders.add(above);
    }
  }

  kind(path: string): "file" | "folder" | "" {
    if (this.files.has(path)) return "file";
    return this.folders.has(path) ? "folder" : "";
  }

  read(path: string): string {
    return this.files.get(path) ?? "";
  }

  write(path: string, text: string): void {
    if (!this.files.has(path)) this.countEntry(path);
    this.room -= text.length - this.read(path).length;
    if (this.room < 0) this.overflow();
    this.files.set(path, text);
  }

  append(path: string, text: string): void {
    this.write(path, this.read(path) + text);
  }

  list(folder: string): string {
    const paths = [...this.files.keys(), ...this.folders];
    const inside = paths.filter((path) => path !== "" && parentOf(path) === folder);
    return inside.map((path) => path.slice(path.lastIndexOf("/") + 1)).join("/");
  }

  makeFolder(path: string): void {
    this.countEntry(path);
    this.folders.add(path);
  }

  remove(path: string): void {
    this.room += this.read(path).length;
    if (this.files.delete(path) || this.folders.delete(path)) this.entriesLeft += 1;
  }

  /** Every file's text, by its path. */
  contents(): Record<string, string> {
    return Object.fromEntries(this.files);
  }

  private countEntry(path: string): void {
    if (--this.entriesLeft < 0 || path.length > LONGEST_PATH) this.overflow();
  }
}
