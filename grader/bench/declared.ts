import { join } from "node:path";
import { folderOf, report, timePair } from "./measure";
import { check, javac } from "./programs";

const EXERCISE = `version: 1
id: cylinder
entry: Cylinder
checks:
  - id: size
    type: [{ decimal: [1, 20], places: 1 }, { decimal: [1, 30], places: 1 }]
    same: numbers
    cases: 100
`;

const SOLUTION = `import java.util.Scanner;

public class Cylinder {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.print("Radius: ");
    double radius = keyboard.nextDouble();
    System.out.print("Length: ");
    double length = keyboard.nextDouble();
    double area = Math.PI * radius * radius;
    System.out.println("The area is " + area);
    System.out.println("The volume is " + area * length);
  }
}
`;

/** A `check` of 100 cases from an `exercise.yaml`, against compiling the same file. */
export async function declared(): Promise<void> {
  const files = [{ path: "Cylinder.java", name: "Cylinder", text: SOLUTION }];
  const exercise = folderOf("cylinder", [{ path: "exercise.yaml", name: "", text: EXERCISE }]);
  folderOf(join("cylinder", "java", "src"), files);
  const work = folderOf("cylinder-work", files);
  const times = timePair(check(exercise, work), javac(work, files));
  report("`check` of 100 cases from `exercise.yaml` / `javac`", times, "s", 2);
}
