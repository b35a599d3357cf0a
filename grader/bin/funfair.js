#!/usr/bin/env node
import { existsSync } from "node:fs";

const cli = new URL("../dist/cli.js", import.meta.url);
if (existsSync(cli)) {
  await import(cli.href);
} else {
  console.error("The grader has not been built yet.\nRun `npm run build` in the checkout.");
  process.exitCode = 2;
}
