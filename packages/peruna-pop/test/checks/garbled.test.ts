import { expect, it } from "vitest";
import { complaints } from "./puppet";

const GARBLES: Record<string, (text: string) => string> = {
  nothing: () => "",
  "only the second half of each screen": (text) => text.slice(text.length / 2),
  "no symbols": (text) => text.replace(/[$P]/g, ""),
  "every digit as 1": (text) => text.replace(/\d/g, "1"),
  "no last row": (text) => text.replace(/.*\n(?=Money)/, ""),
  "some screens twice, and some not at all": (text) => (/win/.test(text) ? "" : text + text),
};

it.each(Object.keys(GARBLES).map((name, at) => [name, 3 - (at % 3)]))(
  "withholds marks, with a reason, from a game that prints %s (version %i)",
  async (name, version) => {
    const found = await complaints(version, { garble: GARBLES[name] });
    expect(found).not.toEqual([]);
    for (const complaint of found) expect(complaint).toMatch(/^\S+ (fail|review|skip): \S/);
  },
);
