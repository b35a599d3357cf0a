import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { UserError } from "@funfair/support/user-error";
import { graderCopy } from "./grader-copy";
import type { Order } from "./order";

/** Loads an instructor's exercise from a scratch copy, to learn now if it leaves something behind. */
export function rehearse(order: Order): void {
  const folder = mkdtempSync(join(tmpdir(), "funfair-export-"));
  try {
    for (const { path, bytes } of graderCopy([order])) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    const { status, stderr } = spawnSync(
      process.execPath,
      [join(folder, "bin", "funfair.js"), "list", order.assignment.id],
      { cwd: folder, encoding: "utf8", env: { ...process.env, NODE_PATH: "", NO_COLOR: "1" } },
    );
    if (status === 0) return;
    const cause = stderr.trim().split("\n")[0]?.split("could not be loaded: ").at(-1);
    throw new UserError(
      `The exercise does not load away from its own folder: ${cause}`,
      "An export carries only what the module imports by a relative path (code or JSON), beside @funfair/grader and fast-check. Import the rest that way.",
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
