import { parentPort } from "node:worker_threads";
import type { SourceText } from "@funfair/engine/source";
import { LIBRARIES } from "../code";
import { createChecker } from "./checker";
import { declarations, libraryFiles } from "./declarations";

const { language, packages } = declarations();
const check = createChecker(Object.assign(language, packages, ...LIBRARIES.map(libraryFiles)));

parentPort?.on("message", (files: SourceText[]) => parentPort?.postMessage(check(files)));
