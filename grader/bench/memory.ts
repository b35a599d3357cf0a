import { execFileSync } from "node:child_process";

/** The resident megabytes of a process and all its descendants, as `ps` counts them. */
export function megabytesOf(root: number): number {
  const all = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => {
      const [pid, parent, kilobytes = 0] = line.trim().split(/\s+/).map(Number);
      return { pid, parent, kilobytes };
    });
  const family = all.filter(({ pid }) => pid === root);
  for (const member of family) family.push(...all.filter(({ parent }) => parent === member.pid));
  return family.reduce((sum, { kilobytes }) => sum + kilobytes, 0) / 1024;
}
