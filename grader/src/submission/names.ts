/** What uploading or copying adds to a name: `-1`, ` (2)`, ` copy`, ` - Copy` or a UUID. */
const SUFFIX = /(-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|-\d+|\s*\(\d+\)|( -)? copy( \d+)?| \d+)$/i;

/** The student's name and two ids, on a file taken singly from a Canvas download. */
const CANVAS_PREFIX = /^.+?_\d+_\d+_(?=\p{L})/u;

/**
 * A source file's name as its author gave it, such as `Guess` for `src/Guess-1.java`; `undefined`
 * for another kind of file. Editors that hide extensions leave `.java.txt` and `.java.java`.
 */
export function sourceName(path: string, extensions: readonly string[]): string | undefined {
  let name = path
    .slice(path.lastIndexOf("/") + 1)
    .replace(CANVAS_PREFIX, "")
    .replace(/\.txt$/i, "");
  const extension = extensions.find((each) => name.toLowerCase().endsWith(each));
  if (!extension) return undefined;
  while (name.toLowerCase().endsWith(extension)) name = name.slice(0, -extension.length);
  // Canvas puts its suffix before the whole chain of extensions, as in `game-1.config.ts`.
  name = name.replace(/-\d+(?=\.\p{L}+$)/u, "");
  while (SUFFIX.test(name) && name.replace(SUFFIX, "") !== "") name = name.replace(SUFFIX, "");
  return name;
}
