import { join } from "node:path";
import { Meter, meteredProgram } from "@funfair/engine/metered-program";
import { prepare } from "@funfair/engine/prepare";
import type { Player } from "@funfair/engine/program";
import { languages } from "@funfair/runners/languages";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import guess from "../../packages/guess/exercise";
import { findAssignment } from "../src/exercises";
import { loadSubmission } from "../src/submission/load";
import { report, time } from "./measure";
import { plainJava, plainNode } from "./programs";

const DIALOGUES = { warm: 3000, cold: 30 };

/** Plays two games of the reference, answering each guess as it comes. */
function player(dialogue: number, typed: string[]): Player {
  const secrets = [1 + (dialogue % 100), 1 + ((dialogue * 37) % 100)];
  return ({ text }) => {
    const guessed = Number(/(\d+)\s*$/.exec(text)?.[1]);
    const secret = secrets[0] ?? 0;
    let reply = guessed < secret ? "h" : "l";
    if (Number.isNaN(guessed)) reply = secrets.length > 0 ? "yes" : "no";
    if (guessed === secret) reply = secrets.shift() ? "correct" : "";
    typed.push(reply);
    return reply;
  };
}

/** Dialogues a second in a warm harness, against one process each, which is handed its input whole. */
export async function dialogues(): Promise<void> {
  const { folder } = await findAssignment("guess");
  for (const language of languages.filter(({ id }) => id !== "python")) {
    const submission = await loadSubmission(join(folder, language.folder, "src"));
    const options = { confinement: detectConfinement(), inSet: false };
    const { runner, built } = await prepare(guess, submission, options);
    if (!runner) throw new Error(built.message);
    const program = meteredProgram(runner, submission.files, new Meter());
    const scripts: string[][] = [];
    const start = performance.now();
    for (let n = 0; n < DIALOGUES.warm; n++) {
      const typed: string[] = [];
      const { ending } = await program.run({ player: player(n, typed) });
      if (ending.kind !== "finished") throw new Error(`A dialogue ended as ${ending.kind}.`);
      scripts.push(typed);
    }
    const warm = DIALOGUES.warm / ((performance.now() - start) / 1000);
    await runner.close();
    const command =
      language.id === "java" ? plainJava("Guess", submission.files) : plainNode(folder, "Guess");
    const seconds = scripts
      .slice(0, DIALOGUES.cold)
      .map((lines) => time({ command, input: `${lines.join("\n")}\n` }));
    const cold = DIALOGUES.cold / seconds.reduce((sum, each) => sum + each);
    report(`Guess dialogues, ${language.title} / one process each`, [warm, cold], "a second", {
      atLeast: 100,
    });
  }
}
