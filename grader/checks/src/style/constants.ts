import { counted, fail, pass, type SourceCheck } from "@funfair/engine";
import { type Heading, headingOf } from "../heading";

/** Settings of a check that wants some number of something. */
export interface CountSettings extends Heading {
  /** How many there must be; 1 by default. */
  least?: number;
}

/**
 * The program declares and uses named constants. At least one must hold a number or a text, and
 * not an object such as a Scanner.
 *
 * @example
 * ```ts
 * style.constants({ least: 2 }).rule; // => "The program declares and uses at least 2 named constants"
 * ```
 */
export function constants({ least = 1, ...heading }: CountSettings = {}): SourceCheck {
  return {
    ...headingOf(heading, {
      id: "constants",
      rule: `The program declares and uses at least ${counted(least, "named constant")}`,
      points: 1,
      hint: "Which numbers appear in your code with no name?",
    }),
    read({ source }) {
      const declared = source.files.flatMap((file) => file.constants);
      const used = declared.filter(({ uses }) => uses > 0);
      const plain = used.find((constant) => constant.plain);
      if (used.length >= least && plain) return pass();
      const names = used.map(({ name }) => name).join(", ");
      const what = plain
        ? `only ${counted(used.length, "named constant")}: ${names}`
        : "no named constant for a number or a text";
      const idle = declared.find(({ uses }) => uses === 0);
      const aside = idle ? ` ${idle.name} is declared, but never used.` : "";
      return fail(`The program uses ${what}.${aside}`, { place: idle ?? plain });
    },
  };
}
