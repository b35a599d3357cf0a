import { meterBuffers } from "./buffers";
import { elapsed, installClock } from "./clock";
import { createCrypto } from "./crypto";
import { forbidden, through } from "./gate";
import { realmHost } from "./host";
import { FileUrl } from "./paths";
import { bufferFunctions, Decoder } from "./text-buffers";
import { timerFunctions } from "./timers";
import { clone } from "./values";

/** Ways out, ways to see the harness's objects, and ways to run code after the run is over. */
const FORBIDDEN = [
  "fetch",
  "WebSocket",
  "XMLHttpRequest",
  "Worker",
  "Proxy",
  "FinalizationRegistry",
];
const REMOVED = ["gc", "WebAssembly", "WeakRef", "Temporal", "ShadowRealm"];

function print(method: "log" | "table", values: unknown[]): void {
  const simple = values.length === 1 && typeof values[0] === "string";
  realmHost.write(simple ? `${values[0]}\n` : through((port) => port.format(method, values)));
}

/** The rows of a table, each with only the columns that were asked for, if any were. */
function withColumns(rows: unknown, columns: string[] | undefined): unknown {
  if (!Array.isArray(columns) || Object(rows) !== rows) return rows;
  const narrowed = ([index, row]: [string, unknown]): [string, unknown] => [
    index,
    Object.fromEntries(columns.map((name) => [name, Object(row)[name]])),
  ];
  return Object.fromEntries(Object.entries(rows as object).map(narrowed));
}

function installConsole(): void {
  const log = (...values: unknown[]): void => print("log", values);
  // The methods left alone, such as `clear` and `time`, do nothing in a `vm` context.
  Object.assign(console, {
    ...{ log, info: log, warn: log, error: log, debug: log, group: log },
    dir: (value: unknown): void => log(value),
    table: (rows: unknown, columns?: string[]): void =>
      print("table", [withColumns(rows, columns)]),
    assert: (holds: unknown, ...values: unknown[]): void =>
      holds ? undefined : log("Assertion failed:", ...values),
  });
}

/** A program that formatted stack traces itself would be shown the harness's frames. */
function sealStackTraces(): void {
  Error.stackTraceLimit = 30;
  const fixed = { writable: false, configurable: false };
  Object.defineProperty(Error, "prepareStackTrace", { ...fixed, value: undefined });
  Object.defineProperty(globalThis, "Error", { ...fixed, value: Error });
}

/** Turns a bare context into what a student's program sees. */
export function installGlobals(currentProcess: () => object): void {
  installClock();
  installConsole();
  meterBuffers();
  sealStackTraces();
  Math.random = (): number => realmHost.random(0);
  Atomics.wait = (_array: unknown, _index: number, _value: unknown, milliseconds = 0) => {
    realmHost.sleep(milliseconds);
    return "timed-out";
  };
  Reflect.deleteProperty(Atomics, "waitAsync");
  Reflect.deleteProperty(Intl, "Segmenter");
  for (const name of REMOVED)
    if (!Reflect.deleteProperty(globalThis, name)) Reflect.set(globalThis, name, undefined);
  for (const name of FORBIDDEN) Reflect.set(globalThis, name, forbidden(name));
  Object.defineProperty(globalThis, "process", { get: currentProcess });
  Object.assign(globalThis, timerFunctions, {
    global: globalThis,
    performance: { now: elapsed },
    structuredClone: (value: unknown): unknown => clone(value),
    URL: FileUrl,
    Buffer: bufferFunctions,
    TextDecoder: Decoder,
    crypto: createCrypto(),
  });
}
