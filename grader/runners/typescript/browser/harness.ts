/// <reference lib="dom" />
import type { Code } from "../code";
import { execute } from "../harness/execute";
import { Recording } from "../harness/recording";
import { begin, send } from "./channel";
import type { Attempt, FromWorker, ToWorker } from "./messages";
import { type WorkerRealm, workerRealm } from "./realm";

const programs = new Map<number, Code>();
const report = reportError.bind(globalThis);

async function make(attempt: Attempt, realm: WorkerRealm): Promise<FromWorker> {
  const { run } = attempt;
  const code = programs.get(run.program);
  if (!code) throw new Error(`Program ${run.program} was never loaded.`);
  const news = begin(attempt);
  const recording = new Recording(run);
  const plan = { ...run, steps: run.limits.steps };
  const { ending, steps } = await execute(realm, code, recording, plan);
  if (ending.place) ending.place.file = realm.pathOf(ending.place.file);
  const spent = ending.kind === "limit" && ending.detail === "memory";
  const files = recording.folder?.contents();
  send({ type: "end", events: recording.flush(), ending, steps, files, spent });
  return news;
}

function serve({ data: scripts, ports: [port] }: MessageEvent<string>): void {
  if (!port) return;
  const { parse, stringify } = JSON;
  const realm = workerRealm(parse(scripts));
  let isFit = true;
  const answer = async (attempt: Attempt): Promise<void> => {
    port.postMessage(stringify(isFit ? await make(attempt, realm) : []));
    // Done while the grader is still busy with the answer.
    isFit &&= realm.restore();
  };
  port.onmessage = ({ data }) => {
    const message: ToWorker = parse(data);
    if (message.type === "load") programs.set(message.program, message.code as Code);
    else answer(message).catch(report);
  };
}

addEventListener("message", serve, { once: true });
