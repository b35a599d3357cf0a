import type { Assignment } from "@funfair/engine/exercise";
import { type GradeOptions, grade } from "@funfair/engine/grade";
import type { Build, Submission } from "@funfair/engine/language";
import { NO_RUBRIC } from "@funfair/engine/score";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import { readToken } from "@funfair/engine/token";
import { prestart, useSandbox } from "@funfair/runners/typescript/browser/harness-worker";
import type { Lesson, WorkFile } from "../lesson";
import { assignmentOf } from "./assignment";
import type { Jobs, Report } from "./jobs";
import { buildToPlay, playOn } from "./play";

/** What the workbench takes from the command, so that both do these things alike. */
export interface FromCommand {
  builtIn(id: string): Promise<Assignment>;
  submissionOf(files: readonly WorkFile[]): Submission;
  pack(assignment: Assignment, submission: Submission): ReturnType<Jobs["pack"]>;
}

function report(message: Report): void {
  postMessage(message);
}

async function jobsFor(lesson: Lesson, command: FromCommand): Promise<Jobs> {
  const { submissionOf } = command;
  const assignment = await assignmentOf(lesson, command.builtIn);
  const { rubric = NO_RUBRIC } = lesson;
  const options: GradeOptions = { seed: DEFAULT_SEED, rubric, confinement: { name: "guard" } };
  let playing: { key: string; build: Build } | undefined;
  return {
    check: (files) =>
      grade(assignment, submissionOf(files), { ...options, onCheck: (check) => report({ check }) }),
    async replay(files, token) {
      const only = readToken(token);
      const everyCheckOn = { ...rubric, checks: {}, manual: {} };
      const replayed = { ...options, rubric: everyCheckOn, only };
      const { checks } = await grade(assignment, submissionOf(files), replayed);
      return checks.find(({ status }) => status !== "pass") ?? checks.at(-1);
    },
    async play(files, play) {
      const key = JSON.stringify([files, play.open]);
      const submission = submissionOf(files);
      if (playing?.key !== key) {
        if (playing && "runner" in playing.build) await playing.build.runner.close();
        playing = { key, build: await buildToPlay(assignment, submission, play.open) };
      }
      const data = files.filter(({ path }) => !submission.files.some((it) => it.path === path));
      return playOn(playing.build, data, play);
    },
    pack: (files) => command.pack(assignment, submissionOf(files)),
  };
}

/** Makes this worker the grader. Its first message is a lesson, and each later one is a job. */
export function serveGrader(command: FromCommand): void {
  let jobs: Promise<Jobs>;
  addEventListener("message", async ({ data, ports: [sandbox] }) => {
    if (sandbox) {
      useSandbox(sandbox);
      prestart();
      jobs = jobsFor(data, command);
      return;
    }
    try {
      const job = (await jobs)[data.name as keyof Jobs];
      report({ value: await Reflect.apply(job, undefined, data.args) });
      prestart();
    } catch (error) {
      report({ fault: (error as Error).message });
    }
  });
}
