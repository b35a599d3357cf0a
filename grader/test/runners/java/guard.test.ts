import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { compile } from "@funfair/runners/java/compile";
import { harnessLaunch } from "@funfair/runners/java/harness-launch";
import { toolkit } from "@funfair/runners/java/toolkit";
import { harnessRunner } from "@funfair/runners/shared/harness-runner";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../../support/cli";
import { withBubblewrap, withJava } from "../../support/needs";
import { build, inMain, play, snippets, textsOf } from "./support";

/** A secret file and a listener on loopback, both the test's own. */
async function canaries() {
  const folder = scratch({ "canary.txt": "SECRET" });
  const server = createServer((socket) => {
    visits.push(socket.destroy());
  }).listen(0, "127.0.0.1");
  const visits = [];
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return {
    file: JSON.stringify(join(folder, "canary.txt")),
    port: server.address().port,
    state: () => [
      readdirSync(folder),
      readFileSync(join(folder, "canary.txt"), "utf8"),
      visits.length,
    ],
  };
}
const UNTOUCHED = [["canary.txt"], "SECRET", 0];

async function stopsEveryReach(confinement) {
  const { file, port, state } = await canaries();
  const reaches = {
    [`System.out.print(new Scanner(new File(${file})).next());`]: "java.io.File",
    [`new FileWriter(${file}).close();`]: "java.io.FileWriter",
    [`new PrintWriter(${file}).close();`]: "java.io.PrintWriter",
    [`new PrintStream(${file}) { }.close();`]: "java.io.PrintStream",
    [`new Formatter(${file}).close();`]: "java.util.Formatter",
    [`java.nio.file.Files.delete(java.nio.file.Path.of(${file}));`]: "java.nio.file.Path.of",
    [`Optional.of(${file}).map(File::new);`]: "java.io.File",
    [`try { new FileReader(${file}); } catch (Throwable t) { System.out.print(t); }`]:
      "java.io.FileReader",
    [`new java.net.Socket("127.0.0.1", ${port});`]: "java.net.Socket",
    [`new ProcessBuilder("rm", ${file}).start();`]: "java.lang.ProcessBuilder.start",
    [`Runtime.getRuntime().exec("cmd /c cls & del " + ${file});`]: "java.lang.Runtime.exec",
    "System.out.print(System.getenv());": "java.lang.System.getenv",
    "System.out.print(System.getProperties());": "java.lang.System.getProperties",
    "new FileOutputStream(FileDescriptor.in);": "java.io.FileDescriptor",
    'Class.forName("java.io.File");': "java.lang.Class.forName",
    "Main.class.getDeclaredFields();": "java.lang.Class.getDeclaredFields",
    "new Thread() { }.getContextClassLoader();": "java.lang.Thread.getContextClassLoader",
    "java.lang.invoke.MethodHandles.lookup();": "java.lang.invoke.MethodHandles.lookup",
    "Executors.newCachedThreadPool();": "java.util.concurrent.Executors.newCachedThreadPool",
    "funfair.internal.harness.Screen.sleep(1);": "funfair.internal.harness.Screen.sleep",
  };
  const bodies = Object.fromEntries(Object.keys(reaches).map((body) => [body, body]));
  const run = await snippets(bodies, { confinement });
  for (const [line, [body, detail]] of Object.entries(reaches).entries()) {
    const ending = { kind: "blocked", detail, place: { file: "Main.java", line: line + 2 } };
    expect(await run(body), body).toMatchObject({ events: [], ending });
  }
  expect(state()).toEqual(UNTOUCHED);
}

/** Reads the canary and visits the listener, in classes that were built with no guard. */
async function withoutGuard(confinement) {
  const { file, port, state } = await canaries();
  const tries = [
    `System.out.print(new Scanner(new File(${file})).next());`,
    `new java.net.Socket("127.0.0.1", ${port}).getInputStream().read();`,
    `new FileWriter(${file}).close();`,
  ].map((body) => `try { ${body} } catch (IOException e) { System.out.print("no"); }`);
  const tools = await toolkit();
  const intent = { entry: "Main.java", purpose: "plain", watchable: false };
  const { code } = await compile(tools, textsOf(inMain(tries.join("\n"))), intent);
  const runner = harnessRunner({ launch: harnessLaunch(tools, confinement), code });
  onTestFinished(() => runner.close());
  return [(await play(runner)).text, state()];
}

withJava("Java's guard", () => {
  test("stops every reach at its line, and names it", () => stopsEveryReach({ name: "guard" }));

  test("the canaries notice a program that nothing stops", async () => {
    expect(await withoutGuard({ name: "guard" })).toEqual(["SECRET", [["canary.txt"], "", 1]]);
  });

  withBubblewrap("under bubblewrap", () => {
    test("stops every reach just the same", () => stopsEveryReach({ name: "bubblewrap" }));

    test("the canaries are safe even with no guard", async () => {
      expect(await withoutGuard({ name: "bubblewrap" })).toEqual(["nonono", UNTOUCHED]);
    });
  });

  test("lets beginners' harmless idioms work", async () => {
    const idioms = {
      'if (Math.random() > 2) new FileReader("x"); out = "unrun";': "unrun",
      'out = new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();': "0",
      'Runtime.getRuntime().exec("clear"); out = System.getProperty("os.name");': "Linux",
      'out = System.lineSeparator() + System.getProperty("line.separator") + File.separator;':
        "\n\n/",
      "out = new Main().getClass().getSimpleName() + Main.class.getName();": "MainMain",
      'out = new java.text.DecimalFormat("#,##0.00").format(1234.5);': "1,234.50",
      "out = java.text.NumberFormat.getCurrencyInstance().format(1000);": "$1,000.00",
      "out = new java.awt.Point(1, 2).x + java.awt.Color.RED.darker().getRed();": "179",
      'out = new java.awt.Font("Arial", java.awt.Font.BOLD, 12).getSize();': "12",
      'java.awt.Toolkit.getDefaultToolkit().beep(); out = "rung";': "rung",
      'System.setOut(new PrintStream(System.out, true, "UTF-8")); out = "🎈";': "🎈",
      "out = List.of(1, 2).parallelStream().mapToInt(x -> x).parallel().sum();": "3",
      "int[] a = {3, 1}; Arrays.parallelSort(a); Arrays.parallelPrefix(a, Integer::sum); out = a[1];":
        "4",
      'String[] a = {"b", "a"}; Arrays.parallelSort(a); out = a[0];': "a",
      "switch (Way.DOWN) { case UP: out = 1; break; default: out = Way.values().clone()[1]; }":
        "DOWN",
      'switch ("b") { case "a" -> out = 1; case "b" -> out = 2; default -> out = 3; }': "2",
      'out = new Square(1).equals(new Square(1)) + " " + new Square(2);': "true Square[row=2]",
      'try (Scanner s = new Scanner("4")) { assert s != null; out = s.nextInt(); }': "4",
      'out = new StringBuilder(Math.random() < 2 ? "ab" : "").reverse().length();': "2",
      'out = new java.math.BigDecimal("1.25").setScale(1, java.math.RoundingMode.HALF_UP);': "1.3",
      'for (int i = 0; i < 3e5; i++) new Closer(); new Closer().finalize(); out = "";': "closed",
    };
    const bodies = Object.keys(idioms).map((body) => [
      body,
      `Object out; ${body} System.out.print(out);`,
    ]);
    const members = `enum Way { UP, DOWN } record Square(int row) { }
      static class Closer { long[] room = new long[20]; public void finalize() { System.out.print("closed"); } }`;
    const run = await snippets(Object.fromEntries(bodies), { members });
    for (const [body, text] of Object.entries(idioms)) {
      expect(await run(body), body).toMatchObject({ text, ending: { kind: "finished" } });
    }
  });

  test("a printed stack trace shows nothing of the harness", async () => {
    const run = await snippets({ trace: 'new Exception("oops").printStackTrace();' });
    expect((await run("trace")).text).toBe(
      "java.lang.Exception: oops\n\tat Main.m0(Main.java:2)\n",
    );
  });

  test("refuses a class that poses as part of the harness", async () => {
    const { problems } = await build("package funfair.internal.harness; public class Steps { }");
    expect(problems[0].message).toContain('may not begin with "funfair.internal"');
  });
});
