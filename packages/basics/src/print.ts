import { host } from "./host";

/**
 * Shows a value and stays on the same line, as a prompt does.
 *
 * @example
 * ```ts
 * print("Score: ");
 * print(7); // Prints: Score: 7
 * ```
 */
export function print(value: unknown): void {
  host().write(String(value));
}

/**
 * Shows a value, then starts a new line. With no value it only starts a new line.
 *
 * @example
 * ```ts
 * println("Hello"); // Prints: Hello
 * println(6 * 7); // Prints: 42
 * ```
 */
export function println(...value: [value?: unknown]): void {
  host().write(value.length === 0 ? "\n" : `${String(value[0])}\n`);
}
