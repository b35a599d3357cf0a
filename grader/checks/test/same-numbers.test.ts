import { describe, expect, test } from "vitest";
import { judgeBy, reading } from "./declared";
import { LIST_TASKS } from "./list-tasks";
import { NUMBER_TASKS } from "./number-tasks";
import { TABLE_TASKS } from "./table-tasks";

describe.each(Object.entries({ ...NUMBER_TASKS, ...LIST_TASKS, ...TABLE_TASKS }))(
  "%s",
  (_, task) => {
    const { type, count = type.length, source, reference, right, wrong } = task;
    const unrounded = task.unrounded && reading(count, task.unrounded);
    const judging = judgeBy({ type }, reading(count, reference), { source, unrounded });

    test.each(Object.entries({ reference, ...right }))("passes: %s", async (_, show) => {
      const verdict = await (await judging)(reading(count, show, () => "Next, of 4-by-4: "));
      expect(verdict.status, verdict.message).toBe("pass");
    });

    test.each(Object.entries(wrong))("fails: %s", async (_, show) => {
      expect((await (await judging)(reading(count, show))).status).toBe("fail");
    });
  },
);
