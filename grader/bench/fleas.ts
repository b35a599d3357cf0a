import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findAssignment } from "../src/exercises";
import { loadSubmission } from "../src/submission/load";
import { report, timePair } from "./measure";
import { plainJava, plainNode } from "./programs";

/** 100,000 rings of each reference, against a beginner's Java. */
export async function fleas(): Promise<void> {
  const { folder } = await findAssignment("flea-circus");
  const path = "BeginnerFleas.java";
  const text = readFileSync(new URL(path, import.meta.url), "utf8");
  const beginner = { command: plainJava("BeginnerFleas", [{ path, name: path, text }]) };
  const references = {
    TypeScript: plainNode(folder, "FinalProgram"),
    Java: plainJava("FinalProgram", (await loadSubmission(join(folder, "java", "src"))).files),
  };
  for (const [language, command] of Object.entries(references)) {
    const times = timePair({ command, input: "1\n100000\n2\n" }, beginner, 3);
    report(`100,000 rings, ${language} reference / a beginner's Java`, times, "s", { atMost: 0.5 });
  }
}
