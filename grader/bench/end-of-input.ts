import { join } from "node:path";
import type { SourceText } from "@funfair/engine/source";
import type { Fault } from "./endless-loops";
import { folderOf } from "./measure";

const EXERCISE = `version: 1
id: total
entry: Total
checks:
  - id: total
    type: [{ repeat: [1, 6], of: [{ int: [1, 99] }] }]
    end-of-input: true
    same: numbers
`;

const JAVA = `import java.io.*;

public class Total {
  public static void main(String[] args) throws IOException {
    BufferedReader keyboard = new BufferedReader(new InputStreamReader(System.in));
    int total = 0;
    for (String line = keyboard.readLine(); line != null; line = keyboard.readLine()) {
      total += Integer.parseInt(line);
    }
    System.out.println("The total is " + total);
  }
}
`;

const TYPESCRIPT = `import { println, Scanner } from "@funfair/basics";

export function main(): void {
  const keyboard = new Scanner();
  let total = 0;
  while (keyboard.hasNextInt()) total += keyboard.nextInt();
  println("The total is " + total);
}
`;

const PYTHON = `import sys

total = sum(int(line) for line in sys.stdin)
print("The total is", total)
`;

/** A program that adds numbers until its input ends, and a loop that then waits for more. */
export const TOTALS: Readonly<Record<string, { file: SourceText; fault: Fault }>> = {
  java: {
    file: { path: "Total.java", name: "Total", text: JAVA },
    fault: { before: "System.out", loop: "while (keyboard.readLine() == null) {} " },
  },
  typescript: {
    file: { path: "Total.ts", name: "Total", text: TYPESCRIPT },
    fault: { before: "println(", loop: "while (!keyboard.hasNext()) {} " },
  },
  python: {
    file: { path: "Total.py", name: "Total", text: PYTHON },
    fault: { before: "print(", loop: 'while sys.stdin.readline() != "done": pass\n' },
  },
};

/** Writes out the exercise that those programs solve, with this one as its reference. */
export function totalExercise(reference: SourceText): string {
  const name = `exercise of ${reference.path}`;
  folderOf(join(name, "src"), [reference]);
  return folderOf(name, [{ path: "exercise.yaml", name: "", text: EXERCISE }]);
}
