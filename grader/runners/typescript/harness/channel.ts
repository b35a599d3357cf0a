import * as files from "node:fs";
import { lineReader, writeAll } from "@funfair/basics/host";
import type { FromHarness, ToHarness } from "../../shared/protocol";

const readLine = lineReader(files);

/** Waits for the grader's next message. When the grader has gone, so does the harness. */
export function receive(): ToHarness {
  return JSON.parse(readLine() ?? process.exit(0));
}

export function send(message: FromHarness): void {
  if (!writeAll(files, `${JSON.stringify(message)}\n`)) process.exit(0);
}
