import { languages } from "@funfair/runners/languages";
import { bubblewrapObstacle } from "@funfair/runners/shared/confinement";
import { colors } from "../../terminal/colors";

function report(
  subject: string,
  { ok, found, fix }: { ok: boolean; found: string; fix?: string },
): void {
  console.log(`${ok ? colors.green("✓") : colors.yellow("!")} ${subject.padEnd(12)} ${found}`);
  if (fix) console.log(fix.replace(/^/gm, " ".repeat(15)));
}

/** `funfair doctor`: what each language and the confinement have, and the fix for what they lack. */
export async function doctor(): Promise<void> {
  for (const { title, load } of languages) report(title, await (await load()).diagnose());
  const obstacle = bubblewrapObstacle();
  report("Confinement", {
    ok: !obstacle,
    found: obstacle
      ? `the portable guard alone, which is enough for checking your own work: ${obstacle.problem}`
      : "bubblewrap, and the portable guard",
    fix: obstacle && `To grade a class: ${obstacle.fix}`,
  });
}
