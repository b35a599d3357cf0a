import { host } from "./host";

/** Shows a value and stays on the same line, as a prompt does. */
export function print(value: unknown): void {
  host().write(String(value));
}

/** Shows a value, then starts a new line. With no value it only starts a new line. */
export function println(...value: [value?: unknown]): void {
  host().write(value.length === 0 ? "\n" : `${String(value[0])}\n`);
}
