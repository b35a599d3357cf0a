import { counted } from "@funfair/engine/counted";
import type { TypeFault } from "@funfair/engine/result";
import { plain, revealed } from "@funfair/support/plain";
import { colors } from "./colors";
import { lineWidth, wrap } from "./layout";

function linesOf({ id, message, hint, place }: TypeFault): string[] {
  const prose = (text: string): string[] => wrap(revealed(text), lineWidth() - 4);
  const lines = [
    `${plain(place.file)}, line ${place.line}:`,
    `    ${revealed(place.code)}`,
    ...prose(`${message} (${id})`),
    ...(hint ? prose(`Hint: ${hint}`) : []),
  ];
  return [...lines.map((line) => `  ${line}`), ""];
}

/** Says that the type checker gave up, if it did, in lines that end with an empty one. */
export function showTypesUnchecked(why: string | undefined): string[] {
  if (why === undefined) return [];
  const [first, ...rest] = wrap(revealed(why), lineWidth() - 4);
  return [`${colors.yellow("!")} ${first}`, ...rest.map((line) => `  ${line}`), ""];
}

/** The first few type errors, as lines that end with an empty one. There are none without errors. */
export function showTypeErrors(faults: readonly TypeFault[], most = 5): string[] {
  if (faults.length === 0) return [];
  const heading = `${colors.yellow("!")} ${colors.bold(`TypeScript found ${counted(faults.length, "type error")}`)}`;
  const more =
    faults.length > most
      ? [`  Mend the first, and the other ${faults.length - most} may go too.`, ""]
      : [];
  return [heading, "", ...faults.slice(0, most).flatMap(linesOf), ...more];
}
