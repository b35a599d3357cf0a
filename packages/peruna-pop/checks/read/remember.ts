const MOST_REMEMBERED = 5000;

/** Keeps a function's results. Most lines of a screen were on the screen before. */
export function remembered<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      result = work(text);
      known.set(text, result);
    }
    return result;
  };
}
