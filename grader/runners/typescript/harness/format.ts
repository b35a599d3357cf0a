import { Console } from "node:console";
import { formatWithOptions } from "node:util";
import { STOP } from "../port";

/** A custom inspector would be handed Node's own `inspect` function. */
const inspectOptions = { customInspect: false };

function table(rows: unknown): string {
  let text = "";
  const stdout = { write: (more: string) => (text += more) } as unknown as NodeJS.WritableStream;
  new Console({ stdout, inspectOptions, ignoreErrors: false }).table(rows);
  return text;
}

/** What Node's console would print for a program's values. */
export function format(method: "log" | "table", values: unknown[]): string {
  try {
    if (method === "table") return table(values[0]);
    return `${Reflect.apply(formatWithOptions.bind(null, inspectOptions), null, values)}\n`;
  } catch (error) {
    if (error === STOP) throw error;
    return "[a value that cannot be printed]\n";
  }
}
