import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { Refusal } from "../refusal";
import { type Film, film } from "./film";
import { asGif } from "./gif";
import { asHtml, asSvg } from "./svg";

interface Format {
  write(film: Film): string | Uint8Array;
  /** A GIF holds every pixel of every frame, so it gets fewer. */
  frames: number;
}

const FORMATS = new Map<string, Format>([
  [".gif", { write: asGif, frames: 200 }],
  [".svg", { write: asSvg, frames: 750 }],
  [".html", { write: asHtml, frames: 750 }],
]);

const OBSTACLES: Readonly<Record<string, string>> = {
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is a file",
  EEXIST: "a part of its path is a file",
  EACCES: "you may not write there",
  EPERM: "you may not write there",
  ENOSPC: "the disk is full",
};

export const EXTENSIONS: string = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
  FORMATS.keys(),
);

/** Films an animation into a file, in the format that its extension names. Says what it wrote. */
export function save(animation: () => void, file: string): string {
  const format = FORMATS.get(extname(file).toLowerCase());
  if (!format) {
    throw new Refusal(
      `${JSON.stringify(file)} names no format that can be saved. End the name in ${EXTENSIONS}.`,
    );
  }
  // npm runs scripts in the checkout's root, but the path was typed where npm was started.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  const filmed = film(animation, format.frames);
  const content = format.write(filmed);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Refusal(`Cannot write ${path}: ${OBSTACLES[code] ?? message}. Choose another place.`);
  }
  return `Saved ${(filmed.frames.length * filmed.milliseconds) / 1000} seconds of animation to ${path}`;
}
