#!/usr/bin/env node
import { existsSync } from "node:fs";

const entry = process.argv[2] === "check" ? "quick-check" : "cli";
const cli = new URL(`../dist/${entry}.js`, import.meta.url);
if (existsSync(cli)) {
  await import(cli.href);
} else {
  console.error("The grader has not been built yet.\nRun `npm run build` in the checkout.");
  process.exitCode = 2;
}
