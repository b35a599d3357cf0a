// The build gives these to the harness in place of `node:util` and `node:console`.
import { formatWithOptions, inspect } from "node-inspect-extracted";

export { formatWithOptions };

const CELL = { depth: 0, maxArrayLength: 3, breakLength: Infinity, customInspect: false };

function cellsOf(row: unknown): Map<string, string> {
  const fields = Object(row) === row ? Object.entries(row as object) : [["Values", row] as const];
  return new Map(fields.map(([name, value]) => [name, inspect(value, CELL)]));
}

function drawTable(data: object): string {
  const rows = Object.entries(data).map(([index, row]) => cellsOf(row).set("(index)", index));
  const names = [...new Set(["(index)", ...rows.flatMap((row) => [...row.keys()])])];
  const lines = [names, ...rows.map((row) => names.map((name) => row.get(name) ?? ""))];
  const widths = names.map((_, at) => Math.max(...lines.map((line) => line[at]?.length ?? 0)));
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [head, ...body] = lines.map(
    (line) => `│ ${line.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" │ ")} │`,
  );
  return [rule("┌", "┬", "┐"), head, rule("├", "┼", "┤"), ...body, rule("└", "┴", "┘")].join("\n");
}

export class Console {
  constructor(private readonly options: { stdout: { write(text: string): void } }) {}

  table(data: unknown): void {
    const text = Object(data) === data ? drawTable(data as object) : formatWithOptions({}, data);
    this.options.stdout.write(`${text}\n`);
  }
}
