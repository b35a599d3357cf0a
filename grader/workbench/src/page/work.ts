import type { WorkFile } from "../lesson";

/** How work is stored. */
interface Saved {
  version: 1;
  files: WorkFile[];
}

function isSaved(value: Partial<Saved> | null): value is Saved {
  const isFile = (file?: WorkFile): boolean =>
    typeof file?.path === "string" && typeof file.text === "string";
  return value?.version === 1 && Array.isArray(value.files) && value.files.every(isFile);
}

/** A student's files for one exercise. The starter is used only while nothing has been saved. */
export class Work {
  files: WorkFile[];
  /** False while the browser refuses to store the files, or holds some that cannot be read. */
  isSafe = true;
  /** What the storage held when this tab last read or wrote it. */
  private seen: string | null = null;
  private isReadable = true;

  constructor(
    private readonly key: string,
    starter: WorkFile[],
  ) {
    this.files = starter;
    this.refresh();
  }

  /** Takes in what another tab has saved. True if there was any. */
  refresh(): boolean {
    try {
      const stored = localStorage.getItem(this.key);
      if (stored === null || stored === this.seen) return false;
      this.isReadable = false;
      const saved = JSON.parse(stored);
      if (!isSaved(saved)) throw new Error("It is damaged, or from a later release.");
      this.isReadable = true;
      this.seen = stored;
      this.files = saved.files;
      return true;
    } catch {
      this.isSafe = false;
      return false;
    }
  }

  /** Changes the newest files, and saves them at once. */
  change(edit: (files: WorkFile[]) => WorkFile[]): void {
    this.refresh();
    this.files = edit(this.files);
    if (!this.isReadable) return;
    try {
      const stored = JSON.stringify({ version: 1, files: this.files } satisfies Saved);
      localStorage.setItem(this.key, stored);
      this.seen = stored;
      this.isSafe = true;
    } catch {
      this.isSafe = false;
    }
  }

  /** Replaces a file's text, or adds the file. */
  write(file: WorkFile): void {
    this.change((files) =>
      files.some(({ path }) => path === file.path)
        ? files.map((each) => (each.path === file.path ? file : each))
        : [...files, file],
    );
  }
}
