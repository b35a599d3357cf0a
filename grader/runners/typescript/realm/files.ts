import { HOME } from "../code";
import type { Folder } from "../port";
import { through } from "./gate";
import { dirname, FileUrl, resolve, WORKING_FOLDER } from "./paths";

const REASONS = {
  ENOENT: "no such file or directory",
  EEXIST: "file already exists",
  EISDIR: "illegal operation on a directory",
  ENOTDIR: "not a directory",
  ENOTEMPTY: "directory not empty",
  EBADF: "bad file descriptor",
};

/** An error as Node's own `fs` words it. */
export function fileError(code: keyof typeof REASONS, action: string, name: unknown): Error {
  return Object.assign(new Error(`${code}: ${REASONS[code]}, ${action} '${name}'`), { code });
}

let programFolder = "";

/** Says which folder of the submission holds the program. */
export function setProgramFolder(folder: string): void {
  programFolder = folder;
}

/** A program that was handed in within a folder still finds its files beside it, by `__dirname`. */
function absolutePath(written: string): string {
  const path = resolve(written);
  const beside = `${HOME}${programFolder}/`;
  const isBeside = written.startsWith("/") && path.startsWith(beside);
  return isBeside && new Entry(programFolder).kind() === ""
    ? HOME + path.slice(beside.length)
    : path;
}

/** A name that a program gave, and what can be done with the file or folder that it stands for. */
export class Entry {
  /** Within the working folder, which is "". It is undefined for anything outside. */
  private readonly path: string | undefined;
  private readonly absolute: string;

  constructor(private readonly name: unknown) {
    if (typeof name !== "string" && !(name instanceof FileUrl)) {
      throw new TypeError(`The "path" argument must be of type string. Received ${name}`);
    }
    // A program that was written on Windows may have backslashes in its paths.
    const written = name instanceof FileUrl ? name.pathname : name.replaceAll("\\", "/");
    this.absolute = absolutePath(written);
    const isInside = written !== "" && `${this.absolute}/`.startsWith(HOME);
    this.path = isInside ? this.absolute.slice(HOME.length) : undefined;
  }

  kind(): string {
    return this.ask("kind");
  }

  /** Throws unless it exists, and is a file or a folder if one of those is wanted. */
  require(action: string, wanted?: "file" | "folder"): this {
    const kind = this.kind();
    if (kind === "") throw this.absent(action);
    if (wanted === undefined || kind === wanted) return this;
    throw fileError(wanted === "file" ? "EISDIR" : "ENOTDIR", action, this.name);
  }

  read(): string {
    return this.require("open", "file").ask("read");
  }

  /** Takes the flags of `fs.open`. */
  write(text: string, flags: string): void {
    const kind = this.kind();
    if (kind === "folder") throw fileError("EISDIR", "open", this.name);
    if (kind === "file" && flags.includes("x")) throw fileError("EEXIST", "open", this.name);
    if (!this.hasParent()) throw this.absent("open");
    this.ask(flags.includes("a") ? "append" : "write", text);
  }

  list(): string[] {
    const names = this.require("scandir", "folder").ask("list");
    return names === "" ? [] : names.split("/").sort();
  }

  makeFolder(withParents: boolean): void {
    if (withParents && this.kind() === "folder") return;
    if (this.kind() !== "") throw fileError("EEXIST", "mkdir", this.name);
    if (withParents && this.path) new Entry(dirname(this.absolute)).makeFolder(true);
    if (!this.hasParent()) throw this.absent("mkdir");
    this.ask("makeFolder");
  }

  remove(withContents: boolean): void {
    const names = this.require("rm").kind() === "folder" ? this.list() : [];
    if (this.absolute === WORKING_FOLDER || (names.length > 0 && !withContents)) {
      throw fileError("ENOTEMPTY", "rmdir", this.name);
    }
    for (const name of names) new Entry(`${this.absolute}/${name}`).remove(true);
    this.ask("remove");
  }

  private hasParent(): boolean {
    return this.path !== undefined && new Entry(dirname(this.absolute)).kind() === "folder";
  }

  private absent(action: string): Error {
    const error = fileError("ENOENT", action, this.name);
    if (this.path === undefined) error.message += " (only the working folder can be used)";
    return error;
  }

  private ask(operation: keyof Folder, given = ""): string {
    const [path, text] = [this.path === undefined ? undefined : `${this.path}`, `${given}`];
    return through((port) => port.file(operation, path, text));
  }
}
