import { javaLanguage } from "@funfair/runners/java/language";
import { expect, test } from "vitest";
import { withJava } from "../../support/needs";

async function sourceOf(body, imports = "import java.util.*;") {
  const text = `${imports} public class Main { public static void main(String[] args) { Scanner in = new Scanner(System.in); ${body} } }`;
  const files = await javaLanguage.readSource([{ path: "Main.java", name: "Main", text }]);
  return { entry: files[0], files, unused: [] };
}

test.each([
  ['String a = in.next(); if (a == "y") {}', 'Write a.equals("y")'],
  ['while (in.next() != "y") {}', 'Write !in.next().equals("y")'],
  [
    'int n = in.nextInt(); System.out.print("Name? "); String a = in.nextLine().trim();',
    "in.nextLine() once more",
  ],
])("%s is a pitfall", async (body, cure) => {
  expect((await sourceOf(body)).entry.pitfalls).toMatchObject([
    { message: expect.stringContaining(cure) },
  ]);
});

test.each([
  "String a = in.next(); if (a == null || a.charAt(0) == 'y' || a.length() == 1) {}",
  "int n = in.nextInt(); in.nextLine(); String a = in.nextLine();",
  "int n = in.nextInt(); String a = new Scanner(System.in).nextLine();",
  "if (args.length > 0) { int n = in.nextInt(); } else { String a = in.nextLine(); }",
])("%s is no pitfall", async (body) => {
  expect((await sourceOf(body)).entry.pitfalls).toEqual([]);
});

withJava("the Java compiler", () => {
  test.each([
    ["", "import java.util.Scanner;", ""],
    ["int total = 0; totel++;", "If you meant total"],
    ['system.out.println("a");', "If you meant System"],
    ["in.nextint();", "If you meant nextInt"],
    ["{ int total = 0; } total++;", "not where this line can see it"],
    ["int n = 1; n.equals(1);", "with =="],
    ['int n = "a".length;', "length() with brackets"],
  ])("the compiler's error for %j gets the cure %j", async (body, cure, ...imports) => {
    const options = { confinement: { name: "guard" }, forbiddenImports: [], watchable: false };
    const { problems } = await javaLanguage.build(await sourceOf(body, ...imports), options);
    expect(problems[0].hint).toContain(cure);
  });
});
