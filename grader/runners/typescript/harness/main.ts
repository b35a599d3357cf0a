import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Code } from "../code";
import { receive, send } from "./channel";
import { execute } from "./execute";
import { lockDown } from "./lock-down";
import { Realms } from "./realms";
import { Recording } from "./recording";

async function serve(): Promise<never> {
  const realms = new Realms(JSON.parse(readFileSync(join(__dirname, "realm.json"), "utf8")));
  lockDown();
  const programs = new Map<number, Code>();
  for (;;) {
    // Made ready while the grader is still busy with the last answer.
    const realm = realms.fresh();
    let message = receive();
    for (; message.type === "load"; message = receive()) {
      programs.set(message.program, message.code as Code);
    }
    const code = message.type === "run" && programs.get(message.program);
    if (message.type !== "run" || !code) throw new Error(`Unexpected ${message.type} message.`);
    const recording = new Recording(message);
    const plan = { ...message, steps: message.limits.steps };
    const { ending, steps } = await execute(realm, code, recording, plan);
    const spent = ending.kind === "limit" && ending.detail === "memory";
    const files = recording.folder?.contents();
    send({ type: "end", events: recording.flush(), ending, steps, files, spent });
  }
}

serve().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
