import { expect, test } from "vitest";
import { findAssignment } from "../../src/exercises";
import { graderCopy } from "../../src/export/grader-copy";
import { orderFor } from "../../src/export/order";
import { manualWarning } from "../../src/export/points";
import { parseRubric } from "../../src/rubric/read";

test("an export carries the manual items, and not who has an extension", async () => {
  const assignment = await findAssignment("guess");
  const text = "manual: { style: { points: 5, rule: Tidy } }\nextensions: { aquill: waived }";
  const order = await orderFor(assignment, parseRubric(text, "rubric.yaml", assignment), undefined);
  const { bytes } = graderCopy([order]).find(({ path }) => path.endsWith("course.json"));
  const course = Buffer.from(bytes).toString();
  expect(JSON.parse(course).exercises[0].rubric.manual).toEqual({
    style: { points: 5, rule: "Tidy" },
  });
  expect(course).not.toContain("aquill");
  expect(manualWarning(order).join()).toContain("at most 20 of the 25 points");
});
