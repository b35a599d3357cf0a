import fc from "fast-check";
import { expect, it } from "vitest";
import { complaints } from "./puppet";
import { STYLES } from "./styles";

const GARBLES: ((text: string) => string)[] = [
  () => "",
  (text) => text.slice(text.length / 2),
  (text) => text.replaceAll("\n", " "),
  (text) => text.replaceAll(" ", "\n"),
  (text) => text.replace(/[$P]/g, ""),
  (text) => text.replace(/\d/g, "1"),
  (text) => text.split("\n").reverse().join("\n"),
  (text) => (text.length % 3 === 0 ? "" : text + text),
];

it("comes to a verdict with a reason, however garbled the output", async () => {
  const verdicts = fc.asyncProperty(
    fc.constantFrom(1, 2, 3),
    fc.constantFrom(...Object.keys(STYLES)),
    fc.constantFrom(...GARBLES),
    async (version, name, garble) => {
      for (const complaint of await complaints(version, { ...STYLES[name], garble })) {
        expect(complaint).toMatch(/^\S+ (fail|review|skip): \S/);
      }
    },
  );
  await fc.assert(verdicts, { seed: 1, numRuns: 12, endOnFailure: true });
});
