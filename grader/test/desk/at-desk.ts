import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readMarksFolder } from "../../src/class/store/marks-folder";
import { act } from "../../src/desk/actions";
import { Desk } from "../../src/desk/desk";
import { decisionsOn } from "../../src/desk/score-actions";
import { marksFolder } from "../class/marks";
import { bin, scratch } from "../support/cli";

/** A marks folder of invented verdicts, in which each of these students has three lines of source. */
export async function classFolder(ids, options = {}) {
  const folder = marksFolder();
  await folder.run({ ids, text: "int a;\nint b;\nint c;", ...options });
  const state = { version: 2, exercise: "guess", seed: 1 };
  writeFileSync(join(folder.path, ".funfair", "state.json"), JSON.stringify(state));
  return folder;
}

export function copyOf({ path }) {
  const copy = scratch();
  cpSync(path, copy, { recursive: true });
  return marksFolder(copy);
}

/** A marker at a folder's desk, with no server. Each action has seen all that stands. */
export function sitAt({ path }, name = "Ada", share = undefined) {
  const folder = readMarksFolder(path);
  const desk = new Desk(folder, folder.record.settings, undefined, { name, share });
  const send = (fields, place = { view: "check" }) => {
    const source = desk.papers.get(fields.student)?.judged.source ?? "";
    const pairs = Object.entries({ source, ...fields }).flatMap(([field, values]) =>
      [values].flat().map((value) => [field, String(value)]),
    );
    return act(desk, new URLSearchParams(pairs), place, { changing: (change) => change() });
  };
  return {
    desk,
    send,
    score(student, score, more = {}) {
      const { check = "answers" } = more;
      const seen = decisionsOn(desk, desk.papers.get(student), check).map(({ id }) => id);
      const fields = { do: "score", student, check, score, seen, ...more };
      return send(fields, { view: "check", student, check });
    },
    comment: (student, text, more = {}) => send({ do: "pin", student, text, file: 0, ...more }),
    reword(text, deduction) {
      const wordings = desk.record.standing("wording");
      const seen = wordings.map(({ id }) => id);
      return send({ do: "reword", comment: wordings[0].comment, seen, text, deduction });
    },
    undo: () => send({ do: "undo" }),
    marks: () =>
      Object.fromEntries([...desk.papers].map(([id, p]) => [id, p.held ? "held" : p.marked.mark])),
  };
}

/** Starts the real `funfair mark`. `stop` resolves to its exit code and all that it printed. */
export async function startDesk(args, cwd = undefined) {
  const child = spawn(process.execPath, [bin, "mark", ...args], { cwd });
  const ended = once(child, "close");
  let printed = "";
  const stop = async (signal = "SIGINT") => {
    child.kill(signal);
    return { code: (await ended)[0], printed };
  };
  onTestFinished(() => stop());
  const address = await new Promise((resolve, reject) => {
    const read = (text) => {
      printed += text;
      const found = /(http:\S+)\n/.exec(printed)?.[1];
      if (found) resolve(found);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    ended.then(() => reject(new Error(printed)));
  });
  const post = async (fields) => {
    const headers = { origin: new URL(address).origin };
    const body = new URLSearchParams(fields);
    return (await fetch(`${address}act`, { method: "POST", headers, body })).json();
  };
  return { address, post, stop };
}
