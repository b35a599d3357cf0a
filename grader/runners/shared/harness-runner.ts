import type { Runner, RunRequest } from "@funfair/engine/language";
import type { Player } from "@funfair/engine/program";
import type { Problem, SourceText } from "@funfair/engine/source";
import { type Ending, printed, type RunEvent, type Transcript } from "@funfair/engine/transcript";
import { STALLED } from "./backstop";
import { type Death, freshHarness, type HarnessProcess } from "./harness-process";
import type { Launch } from "./launch";

/** What a language supplies to have its built code run in a harness. */
export interface HarnessOptions<Code> {
  launch: Launch;
  /** Sent in the `load` message. */
  code: Code;
  /** Builds the same files with other text. */
  rebuild(files: readonly SourceText[]): Promise<{ code: Code } | { problems: Problem[] }>;
  /** Finishes an ending in the grader's process, such as by mapping its place. */
  explain?(ending: Ending, code: Code): Ending;
  /** Recognises a death that the student's code caused. Any other is the grader's own fault. */
  explainDeath?(stderr: string): Ending | undefined;
}

const OUT_OF_MEMORY = /out of memory|allocation failed|invalid (array|size|table)|bad_alloc/i;

function givenTo({ args, files }: RunRequest): Pick<Transcript, "given"> {
  return args || files ? { given: { args, files } } : {};
}

/** Runs built code in one warm harness, one run at a time. */
export function harnessRunner<Code>(options: HarnessOptions<Code>): Runner {
  let harness: HarnessProcess | undefined;
  let programs = 0;
  let queue: Promise<unknown> = Promise.resolve();

  async function close(): Promise<void> {
    const ending = harness;
    harness = undefined;
    await ending?.kill();
  }

  function endingOf({ limit, diagnostics }: Death): Ending {
    if (limit === "stall")
      throw new Error(`The process that runs the program was stopped. ${STALLED}`);
    if (limit) return { kind: "limit", detail: limit };
    const known = options.explainDeath?.(diagnostics);
    if (known) return known;
    if (OUT_OF_MEMORY.test(diagnostics)) return { kind: "limit", detail: "memory" };
    throw new Error(`The process that runs the program stopped: ${diagnostics.trim()}`);
  }

  async function converse(
    program: number,
    code: Code,
    request: RunRequest,
    player: Player | undefined,
  ): Promise<Transcript> {
    harness ??= freshHarness(options.launch);
    const running = harness;
    if (!running.loaded.has(program)) running.tell({ type: "load", program, code });
    running.loaded.add(program);
    const events: RunEvent[] = [];
    let typed = 0;
    let turnStart = 0;
    let answer = await running.ask({ type: "run", program, ...request });
    while (answer.type !== "death") {
      for (const event of answer.events) {
        events.push(event);
        if (event.kind !== "input") continue;
        typed += 1;
        turnStart = events.length;
      }
      if (answer.type === "end") {
        if (answer.spent) await close();
        const ending = options.explain?.(answer.ending, code) ?? answer.ending;
        const { steps, files } = answer;
        return { events, ending, steps, ...givenTo(request), ...(files && { files }) };
      }
      const turn = events.slice(turnStart);
      const text = player?.({ text: printed(turn), events: turn, typed });
      answer = await running.ask(text === undefined ? { type: "leave" } : { type: "line", text });
    }
    await close();
    return { events, ending: endingOf(answer), steps: 0, ...givenTo(request) };
  }

  function runnerFor(code: Code): Runner {
    const program = programs++;
    return {
      run(request, player) {
        const run = queue.then(() => converse(program, code, request, player));
        // A player that throws leaves the harness in mid-run.
        queue = run.catch(close);
        return run;
      },
      async variant(files) {
        const built = await options.rebuild(files);
        return "code" in built ? { runner: runnerFor(built.code) } : built;
      },
      close,
    };
  }

  return runnerFor(options.code);
}
