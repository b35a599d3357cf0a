import { harnessRunner } from "@funfair/runners/shared/harness-runner";
import { expect, onTestFinished, test, vi } from "vitest";

vi.mock("@funfair/runners/shared/launch", async () => {
  const { spawn } = await import("node:child_process");
  return { launch: () => spawn(process.execPath, ["-e", "process.stdin.resume()"]) };
});

test("a process that neither answers nor computes is a fault, and never an endless loop", async () => {
  vi.useFakeTimers({ toFake: ["setInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const runner = harnessRunner({ launch: {}, code: "" });
  const outcome = runner.run({}).catch((error) => error);
  await vi.advanceTimersByTimeAsync(40_000);
  expect(await outcome).toMatchObject({ message: expect.stringContaining("may have stalled") });
});
