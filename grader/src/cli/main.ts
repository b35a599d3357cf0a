import { CommanderError } from "commander";
import { program } from "./program";
import { reportError } from "./report-error";

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
});
process.on("uncaughtException", (error) => {
  reportError(error);
  process.exit(2);
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) reportError(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
