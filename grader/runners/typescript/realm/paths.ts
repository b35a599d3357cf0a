import { HOME } from "../code";

/** The program's working folder. */
export const WORKING_FOLDER = HOME.slice(0, -1);

function normalize(path: string): string {
  const root = path.startsWith("/") ? "/" : "";
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === "" || name === ".") continue;
    if (name !== "..") names.push(name);
    else if (names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (!root) names.push(name);
  }
  return root + names.join("/") || ".";
}

function join(...parts: string[]): string {
  return normalize(parts.filter((part) => part !== "").join("/"));
}

export function resolve(...parts: string[]): string {
  const step = (base: string, part: string): string =>
    isAbsolute(part) ? normalize(part) : join(base, part);
  return parts.reduce(step, WORKING_FOLDER);
}

function isAbsolute(path: string): boolean {
  return path.startsWith("/");
}

export function dirname(path: string): string {
  return path.replace(/\/?[^/]*$/, "") || (isAbsolute(path) ? "/" : ".");
}

function basename(path: string, suffix = ""): string {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name;
}

function extname(path: string): string {
  return /(?<=.)\.[^.]*$/.exec(basename(path))?.[0] ?? "";
}

function parse(path: string): Record<string, string> {
  const [root, ext] = [isAbsolute(path) ? "/" : "", extname(path)];
  const dir = path.includes("/") ? dirname(path) : "";
  return { root, dir, base: basename(path), ext, name: basename(path, ext) };
}

/** The functions of `node:path` that small programs use. They behave as on Linux. */
export const pathFunctions = {
  join,
  resolve,
  normalize,
  isAbsolute,
  dirname,
  basename,
  extname,
  parse,
};

/** Enough of `URL` to name a file. */
export class FileUrl {
  readonly href: string;
  readonly pathname: string;

  constructor(url: unknown, base?: unknown) {
    const text = String(url);
    const isRelative = base !== undefined && !/^\w+:/.test(text);
    this.href = isRelative ? `file://${resolve(dirname(new FileUrl(base).pathname), text)}` : text;
    this.pathname = this.href.replace(/^file:(\/\/)?/, "");
  }

  toString(): string {
    return this.href;
  }
}
