import { unzipSync } from "fflate";
import type { WorkFile } from "../lesson";

/** The limits of a submission, which the command has too. */
const MOST_FILES = 200;
const MOST_BYTES = 2048 * 1024;

const WANTED = /\.([cm]?[jt]s|txt|csv)$/i;
const CLUTTER = /(^|\/)(node_modules\/|__MACOSX\/|\.)|\.d\.ts$/;

/** Why a file cannot have this name beside these others, if it cannot. */
export function nameFault(path: string, others: readonly WorkFile[]): string | undefined {
  if (others.some((file) => file.path.toLowerCase() === path.toLowerCase())) {
    return `There is already a file called ${path}.`;
  }
  if (/^[\p{L}\d_][\p{L}\d_ .-]{0,80}$/u.test(path) && WANTED.test(path)) return undefined;
  return `"${path}" cannot be a file's name. Use letters and digits, and end with .ts, .js, .txt or .csv.`;
}

/** Takes away a folder that holds every file, as zipping a whole folder adds one. */
function unwrapped(files: WorkFile[]): WorkFile[] {
  const folder = /^[^/]+\//.exec(files[0]?.path ?? "")?.[0];
  if (!folder || !files.every(({ path }) => path.startsWith(folder))) return files;
  return unwrapped(files.map(({ path, text }) => ({ path: path.slice(folder.length), text })));
}

/** The files in a hand-in, or a lone source file. It throws a message for the student. */
export async function filesIn(chosen: File): Promise<WorkFile[]> {
  const tooLarge = new Error(
    `${chosen.name} is too large: the limits are ${MOST_FILES} files and ${MOST_BYTES / 1024} KB.`,
  );
  let [count, total] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!WANTED.test(name) || CLUTTER.test(name)) return false;
    total += originalSize;
    if (++count > MOST_FILES || total > MOST_BYTES) throw tooLarge;
    return true;
  };
  let entries: Record<string, Uint8Array> = {};
  const bytes = async (): Promise<Uint8Array> => new Uint8Array(await chosen.arrayBuffer());
  try {
    if (/\.zip$/i.test(chosen.name)) entries = unzipSync(await bytes(), { filter });
    else if (filter({ name: chosen.name, originalSize: chosen.size })) {
      entries = { [chosen.name]: await bytes() };
    }
  } catch (error) {
    throw error === tooLarge ? error : new Error(`${chosen.name} is damaged, or is not a ZIP.`);
  }
  const files = Object.entries(entries).map(([path, content]) => {
    const text = new TextDecoder().decode(content).replace(/\r+\n?/g, "\n");
    if (text.includes("\0")) throw new Error(`${path} is not UTF-8 text. Save it as that first.`);
    return { path, text };
  });
  if (files.length === 0) throw new Error(`${chosen.name} holds no TypeScript or JavaScript.`);
  return unwrapped(files);
}
