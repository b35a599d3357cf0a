/** Where a failure was found: enough to play it again. */
export interface Case {
  check: string;
  seed: number;
  /** Absent for a rule over many runs, which is replayed whole. */
  trial?: { name: string; path: string };
}

/** Writes a token that needs no quoting in any shell, such as `play-again:7:replies:2.0`. */
export function writeToken({ check, seed, trial }: Case): string {
  const found = trial ? [trial.name, trial.path.replaceAll(":", ".")] : [];
  return [check, seed, ...found].join(":");
}

/** Reads a token; `undefined` if it is none. */
export function readToken(token: string): Case | undefined {
  const match = /^([^:]+):(\d{1,16})(?::([^:]+):(\d{1,5}(?:\.\d{1,5})*))?$/.exec(token.trim());
  if (!match) return undefined;
  const [, check = "", seed, name, path = ""] = match;
  const trial = name ? { name, path: path.replaceAll(".", ":") } : undefined;
  return { check, seed: Number(seed), trial };
}
