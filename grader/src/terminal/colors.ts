import picocolors from "picocolors";

function wanted(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0";
  return process.stdout.isTTY === true && TERM !== "dumb";
}

/** Colours that follow `NO_COLOR`, `FORCE_COLOR` and whether the output is a terminal. */
export const colors: ReturnType<typeof picocolors.createColors> = picocolors.createColors(wanted());
