import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { Confinement } from "@funfair/engine/language";
import { findProgram } from "@funfair/support/find-program";
import { UserError } from "@funfair/support/user-error";
import { bubblewrapArguments } from "./bubblewrap";

/** Why bubblewrap is not in use, and what to do about it. */
export interface Obstacle {
  problem: string;
  fix: string;
}

/** The remedy for what bubblewrap printed when it failed to start. */
export function remedyFor(complaint: string, inContainer: boolean): string {
  if (/mount proc/i.test(complaint)) {
    return "A container is hiding parts of /proc. Grade outside it, or start it with `--security-opt systempaths=unconfined` (Docker) or `--security-opt unmask=ALL` (Podman).";
  }
  if (inContainer) {
    return "This container may not make namespaces. Grade outside it, or start it with `--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`.";
  }
  return [
    "It needs user namespaces. On Ubuntu 24.04 and later, AppArmor allows them through a profile:",
    "  sudo apt install apparmor-profiles",
    "  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/",
    "  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict",
    "Elsewhere, `sysctl user.max_user_namespaces` must be above 0.",
  ].join("\n");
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
  const complaint = (tried.stderr ?? "").trim();
  return {
    problem: `bubblewrap is installed but cannot start (${complaint || "no reason given"}).`,
    fix: remedyFor(complaint, ["/.dockerenv", "/run/.containerenv"].some(existsSync)),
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
