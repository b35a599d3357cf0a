import type { Ending } from "@funfair/engine/transcript";
import { type Code, LIBRARIES, STAND_INS } from "../code";
import { type Port, STOP } from "../port";
import { crashEnding, MAX_DETAIL, placeIn } from "./endings";
import { format } from "./format";
import type { Realm } from "./realms";
import type { World } from "./world";

const MAX_BUFFER_BYTES = 256 * 2 ** 20;
const MAX_NAME = 200;

export interface Outcome {
  ending?: Ending;
  exitCode: number;
}

function buffersOverflow(): boolean {
  const over = (): boolean => process.memoryUsage().arrayBuffers > MAX_BUFFER_BYTES;
  // The second collection waits until the first one's buffers are freed.
  for (let round = 0; round < 2 && over(); round++) globalThis.gc?.();
  return over();
}

/** Connects one run to its world. Whatever ends the run from within is noted in `outcome`. */
export function openPort(realm: Realm, code: Code, world: World, outcome: Outcome): Port {
  const moduleAt = (path: string) => code.modules.find((module) => module.path === path);
  function end(ending: Ending): never {
    outcome.ending ??= ending;
    throw STOP;
  }
  const halt: Port["halt"] = (kind, detail) =>
    end({ kind, detail: detail.slice(0, MAX_NAME), place: placeIn(new Error().stack) });

  return {
    format,
    halt,
    write: (text) => world.write(text),
    readLine: (toEnd) => world.readLine(toEnd),
    outOfInput: () => world.outOfInput(),
    leftOpen: () => world.leftOpen(),
    random: (bound) => world.random(bound),
    seededDraw: (bound) => world.seededDraw(bound),
    sleep: (milliseconds) => world.sleep(milliseconds),
    now: () => world.now(),
    returned: (json) => world.returned(json),
    calling: (index, code) => world.calling?.(index, code),
    threw(json, description, stack) {
      const ending = crashEnding(description, stack);
      if (ending.kind !== "crashed") end(ending);
      const event = JSON.parse(json);
      const message = `${event.thrown?.message}`.slice(0, MAX_DETAIL);
      const thrown = { ...event.thrown, message, place: ending.place };
      world.returned(JSON.stringify({ ...event, thrown }));
    },
    file(operation, path, text) {
      const folder = world.folder ?? halt("blocked", "node:fs");
      try {
        return path === undefined ? "" : (folder[operation](path, text) ?? "");
      } catch (error) {
        // A real disk may refuse.
        if (error instanceof Error && "code" in error)
          end(crashEnding(`${error}`, `${error.stack}`));
        throw error;
      }
    },
    remember: (json) => world.remember?.(json),
    draw(op, numbers, color, text) {
      const args = numbers === "" ? [] : numbers.split(",").map(Number);
      world.draw(text === undefined ? { op, args, color } : { op, args, color, text });
    },
    resolve(from, specifier) {
      if (LIBRARIES.includes(from)) return specifier;
      const standIn = STAND_INS.find((name) => specifier === name || specifier === `node:${name}`);
      const linked = moduleAt(from)?.links.find(([written]) => written === specifier)?.[1];
      return linked ?? (standIn ? `node:${standIn}` : halt("blocked", specifier));
    },
    compiled: (target) => realm.compiled(moduleAt(target) ?? target),
    checkBuffers() {
      if (buffersOverflow()) halt("limit", "memory");
    },
    exit(exitCode) {
      outcome.exitCode = exitCode;
      return end({ kind: "finished" });
    },
    crash: (description, stack) => end(crashEnding(description, stack)),
  };
}
