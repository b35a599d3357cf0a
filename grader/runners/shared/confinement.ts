import { spawnSync } from "node:child_process";
import type { Confinement } from "@funfair/engine/language";
import { findProgram } from "@funfair/support/find-program";
import { UserError } from "@funfair/support/user-error";
import { bubblewrapArguments } from "./bubblewrap";

/** Why bubblewrap is not in use, and what to do about it. */
export interface Obstacle {
  problem: string;
  fix: string;
}

function probe(): Obstacle | undefined {
  if (process.platform !== "linux") {
    return {
      problem: "bubblewrap runs on Linux only.",
      fix: "Grade on Linux, in WSL 2 or in a virtual machine, with bubblewrap installed there.",
    };
  }
  const bwrap = findProgram("bwrap");
  if (!bwrap) {
    return {
      problem: "bubblewrap is not installed.",
      fix: "Install it: `sudo apt install bubblewrap` or `sudo dnf install bubblewrap`.",
    };
  }
  const args = [...bubblewrapArguments(process.execPath, []), "--version"];
  const tried = spawnSync(bwrap, args, { env: {}, encoding: "utf8", ...account() });
  if (tried.status === 0) return undefined;
  return {
    problem: `bubblewrap is installed but cannot start (${(tried.stderr ?? "").trim() || "no reason given"}).`,
    fix: "It needs user namespaces: allow them for this account or container (on Ubuntu, in AppArmor).",
  };
}

/** The unprivileged account that `FUNFAIR_RUN_AS` names, as `uid:gid`. */
function account(): Confinement["user"] {
  const named = process.env.FUNFAIR_RUN_AS;
  if (!named) return undefined;
  const ids = /^(\d+):(\d+)$/.exec(named);
  if (ids) return { uid: Number(ids[1]), gid: Number(ids[2]) };
  throw new UserError(
    `FUNFAIR_RUN_AS is "${named}", which is not a user and a group.`,
    "Give both as numbers, such as 65534:65534, or unset it.",
  );
}

let probed: { obstacle: Obstacle | undefined } | undefined;

/** What keeps bubblewrap from being used here; `undefined` when it works. */
export function bubblewrapObstacle(): Obstacle | undefined {
  if (process.env.FUNFAIR_CONFINEMENT === "guard") {
    return { problem: "FUNFAIR_CONFINEMENT switches bubblewrap off.", fix: "Unset it." };
  }
  probed ??= { obstacle: probe() };
  return probed.obstacle;
}

/** The strongest confinement that works on this machine. */
export function detectConfinement(): Confinement {
  const user = account();
  return { name: bubblewrapObstacle() ? "guard" : "bubblewrap", ...(user && { user }) };
}
