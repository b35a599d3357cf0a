const MOST_REMEMBERED = 5000;

/**
 * Keeps the results of a function that reads text. A game prints the same lines again and again, so
 * this saves most of the reading. Callers must not change a result.
 *
 * @example
 * ```ts
 * const read = remembered(wordsOf);
 * read("Your turn") === read("Your turn"); // => true
 * ```
 */
export function remembered<Result>(read: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (known.size >= MOST_REMEMBERED) known.clear();
    const result = known.get(text) ?? read(text);
    known.set(text, result);
    return result;
  };
}
