/** A file in a folder or an archive. Its content is read only when asked for. */
export interface TreeFile {
  /** Relative, with forward slashes, in Unicode's composed form. */
  path: string;
  /** In bytes, unpacked. */
  size: number;
  read(): Promise<Buffer>;
}

/** Something that was left out, and why. */
export interface Refusal {
  path: string;
  reason: string;
}

/** What a folder or an archive holds, but for debris. */
export interface Tree {
  files: TreeFile[];
  /** Every folder that it lists, so that an empty one can be noticed. */
  folders: string[];
  refused: Refusal[];
  /** Lets go of the archive. Its files cannot be read afterwards. */
  close(): void;
}

/** How much a folder or an archive may hold. */
export interface TreeLimits {
  entries: number;
  /** Unpacked, by the archive's own directory. No file is unpacked past its stated size. */
  bytes: number;
}

export const MEGABYTE = 2 ** 20;

/** For a whole class's download. Each student's own limits apply within it. */
export const DOWNLOAD_LIMITS: TreeLimits = { entries: 200_000, bytes: 20_000 * MEGABYTE };

/** For one student's work. Debris, such as `node_modules`, does not count. */
export const SUBMISSION_LIMITS: TreeLimits = { entries: 20_000, bytes: 500 * MEGABYTE };

export const LINK_REFUSED = "it is a symbolic link, and links are not followed";

/** Whether a file or folder of this name is a system's, an editor's or a package manager's. */
export function isDebris(name: string): boolean {
  return /^(\.[^.].*|~\$.*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i.test(name);
}

/** Orders by path, the same way in every locale. */
export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}
