/** Redraws the README's picture from what the built grader really prints. */
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";

const INKS: Readonly<Record<string, string>> = {
  1: "#ffffff",
  2: "#9aa0b8",
  31: "#ff8578",
  32: "#5fd39a",
  36: "#6fd3e6",
};
const ESCAPE = "\x1b[";

function spans(line: string): string {
  const pieces = `0m${line}`.split(ESCAPE).map((piece) => {
    const [, code = "", text = ""] = /^(\d+)m(.*)/.exec(piece) ?? [];
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return INKS[code] ? `<tspan fill="${INKS[code]}">${escaped}</tspan>` : escaped;
  });
  return pieces.join("");
}

const cwd = mkdtempSync(join(tmpdir(), "funfair-picture-"));
const sample = join(graderRoot, "sample-class", "download", "ferriswheel_1003_50003_Guess.ts");
copyFileSync(sample, join(cwd, "Guess.ts"));
const { stdout } = spawnSync(
  process.execPath,
  [join(graderRoot, "bin", "funfair.js"), "check", "guess"],
  {
    cwd,
    env: { FORCE_COLOR: "1" },
    encoding: "utf8",
  },
);
rmSync(cwd, { recursive: true });

const all = stdout.split("\n");
const lines = all.slice(
  all.findIndex((line) => line.includes("✗")) - 2,
  all.findIndex((line) => line.includes("See it again")) + 1,
);
const texts = lines.map(
  (line, row) => `<text x="18" y="${30 + 18 * row}" xml:space="preserve">${spans(line)}</text>`,
);
writeFileSync(
  join(graderRoot, "..", "docs", "feedback.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" width="810" height="${18 * lines.length + 32}" font-family="Menlo, Consolas, monospace" font-size="13" fill="#e4e1d8">
<title>Feedback on a guessing game</title>
<rect width="100%" height="100%" rx="10" fill="#1b2033"/>
${texts.join("\n")}
</svg>
`,
);
