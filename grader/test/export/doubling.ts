/** A program that doubles a number. It has a mark that shows if its source leaks. */
export function doubling(expression) {
  return `import { Scanner } from "@funfair/basics";
export function main(): void {
  const leakedSolution = new Scanner().nextInt();
  console.log("Twice that:", ${expression.replaceAll("N", "leakedSolution")});
}`;
}

/** An `exercise.yaml` with a hidden check, every part of which holds the word "covert". */
export const DOUBLING = {
  "double/exercise.yaml": `version: 1
id: double
entry: Double
checks:
  - id: covert-id
    rule: A covert rule
    hint: A covert hint
    hidden: true
    points: 3
    type: [{ int: [777000, 777999] }]
    files: covert.txt
    same: numbers
    cases: 5
  - id: small
    type: [{ int: [1, 5000] }]
    files: open.txt
    needs: builds
    same: numbers
    cases: 10
`,
  "double/README.md": "# Double a number",
  "double/covert.txt": "covert data",
  "double/open.txt": "open data",
  "double/starter/Double.ts": "export function main(): void {}",
  "double/src/Double.ts": doubling("N * 2"),
  "double.yaml": "checks: { covert-id: 7, small: 2 }",
  "small-only/Double.ts": doubling("(N % 10000) * 2"),
  "wrong/Double.ts": doubling("N + 2"),
};
