/// <reference lib="dom" />
import { createChecker } from "../types/checker";
import { createCompleter } from "../types/complete";
import type { TypesQuestion } from "./check-types";

const ready = fetch("declarations.json").then(async (response) => {
  const declarations = await response.json();
  return { check: createChecker(declarations), complete: createCompleter(declarations) };
});

addEventListener("message", ({ data: { files, cursor } }: MessageEvent<TypesQuestion>) => {
  ready
    .then(({ check, complete }) => postMessage(cursor ? complete(files, cursor) : check(files)))
    .catch(reportError);
});
