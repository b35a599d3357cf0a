import * as basics from "@funfair/basics";
import * as drawingPanel from "@funfair/drawing-panel";
import { checksOf, optionsOf } from "@funfair/engine/score";
import * as validator from "@funfair/validator";
import { expect, test } from "vitest";
import * as grader from "../../src";
import { program } from "../../src/cli/program";
import { findAssignment } from "../../src/exercises";
import released from "./interface.json" with { type: "json" };

// Programs have been written against all that interface.json lists. A release adds to that file,
// and nothing is ever taken out of it.

const packages = { basics, "drawing-panel": drawingPanel, validator, grader };

test.each(Object.entries(released.exports))("@funfair/%s keeps its exports", (name, exported) => {
  const missing = exported.filter((path) => {
    const found = path.split(".").reduce((owner, key) => owner?.[key], packages[name]);
    return found === undefined;
  });
  expect(missing).toEqual([]);
});

test.each(Object.entries(released.flags))("funfair %s keeps its flags", (name, flags) => {
  const { options } = program.commands.find((command) => command.name() === name);
  expect(options.map(({ long }) => long)).toEqual(expect.arrayContaining(flags));
});

test.each(Object.entries(released.exercises))(
  "%s keeps its check ids, points and options",
  async (id, { points, options }) => {
    const assignment = await findAssignment(id);
    const checks = checksOf(assignment).map((check) => [check.id, check.points]);
    expect(Object.fromEntries(checks)).toEqual(points);
    expect(optionsOf(assignment)).toMatchObject(options);
  },
);
