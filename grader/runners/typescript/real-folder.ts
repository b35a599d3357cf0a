import * as fs from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Folder } from "./port";

/** A folder on the disk, for a person who runs their own program. */
export function realFolder(root: string): Folder {
  function at(path: string): string {
    const within = relative(root, resolve(root, path));
    if (isAbsolute(within) || within.split(sep)[0] === "..") {
      throw Object.assign(new Error(`${path} is outside the working folder.`), { code: "EACCES" });
    }
    return resolve(root, path);
  }
  function kind(path: string): "file" | "folder" | "" {
    if (!fs.existsSync(at(path))) return "";
    return fs.statSync(at(path)).isDirectory() ? "folder" : "file";
  }
  return {
    kind,
    read: (path) => fs.readFileSync(at(path), "utf8"),
    write: (path, text) => fs.writeFileSync(at(path), text),
    append: (path, text) => fs.appendFileSync(at(path), text),
    list: (path) => fs.readdirSync(at(path)).join("/"),
    makeFolder: (path) => fs.mkdirSync(at(path)),
    remove: (path) => (kind(path) === "folder" ? fs.rmdirSync : fs.unlinkSync)(at(path)),
  };
}
