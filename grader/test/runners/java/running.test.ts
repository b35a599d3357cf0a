import { expect, test } from "vitest";
import { withJava } from "../../support/needs";
import { build, inMain, play, program, snippets, textsOf } from "./support";

withJava("running Java", () => {
  test("gives one line a read, so that readers of every kind share the keyboard", async () => {
    const run = await program(
      inMain(`System.out.print("Name? ");
        System.out.println(new Scanner(System.in).nextLine() + new Scanner(System.in).nextInt());
        System.err.println(new BufferedReader(new InputStreamReader(System.in)).readLine());
        System.out.print(System.console().readLine("%d? ", 4) + (char) System.in.read() + "\\r\\n");
        new Scanner(System.in).next();`),
    );
    const answers = ["é🎈", "x", "y"];
    const seen = [];
    const player = ({ text }) => {
      seen.push(text);
      return answers.shift();
    };
    const { text, ending } = await run({ lines: ["Zoë", "7"], player });
    expect(text).toBe("Name? Zoë7\né🎈\n4? xy\n");
    expect(seen).toEqual(["Zoë7\n", "é🎈\n4? ", "", "xy\n"]);
    expect(ending).toEqual({ kind: "waiting", place: { file: "Main.java", line: 5 } });
  });

  test("builds a program that names a class outside the JDK's base module", async () => {
    const run = await program(inMain("java.sql.Date unused; System.out.print(1);"));
    expect((await run()).text).toBe("1");
  });

  test("starts each run from fresh state", async () => {
    const run = await program(
      inMain(
        `System.out.printf("%d %.1f %s %s %b", ++runs, 0.5, TimeZone.getDefault().getID(),
          System.getProperty("mine"), Thread.interrupted());
        new Scanner(System.in).nextLine();
        Locale.setDefault(Locale.GERMANY);
        TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
        System.setProperty("mine", "set");
        Thread.currentThread().interrupt();
        System.in.close();
        System.out.close();
        System.setOut(new PrintStream(new ByteArrayOutputStream()));`,
        "static int runs;",
      ),
    );
    for (let time = 0; time < 2; time++) {
      const expected = { text: "1 0.5 UTC null false", ending: { kind: "finished" } };
      expect(await run({ lines: [""] })).toMatchObject(expected);
    }
  });

  test("ends every kind of run with its own ending", async () => {
    const limit = (detail) => ({ kind: "limit", detail });
    const cases = {
      "System.exit(3); System.out.print(1);": { kind: "finished" },
      "Runtime.getRuntime().halt(1);": { kind: "finished" },
      "java.util.function.IntConsumer quit = System::exit; quit.accept(0);": { kind: "finished" },
      "for (;;) try { System.exit(0); } catch (Throwable t) { }": { kind: "finished" },
      "try { System.exit(0); } finally { System.out.print(1); }": { kind: "finished" },
      "for (;;) try { System.in.read(); } catch (Throwable t) { }": { kind: "waiting" },
      "for (;;) { }": limit("steps"),
      "int i = 0; do { switch (i) { case 1: case 2: i = 0; continue; default: i++; } } while (true);":
        limit("steps"),
      "for (;;) try { for (;;) { } } catch (Throwable t) { }": limit("steps"),
      'Scanner s = new Scanner("x"); for (;;) try { s.nextInt(); } catch (Exception e) { }':
        limit("steps"),
      "deep();": limit("stack"),
      "long[] all = new long[1 << 30];": limit("memory"),
      "for (;;) kept.add(new byte[1 << 20]);": limit("memory"),
      "for (;;) new Thread().start();": limit("threads"),
      "Scanner s = new Scanner(System.in); s.close(); new Scanner(System.in).nextLine();": {
        kind: "crashed",
        detail: "NoSuchElementException: No line found",
      },
      "new Broken();": { kind: "crashed", detail: "ArithmeticException: / by zero" },
    };
    const bodies = Object.fromEntries(Object.keys(cases).map((body) => [body, body]));
    const members = `static void deep() { deep(); } static List<byte[]> kept = new ArrayList<>();
      static class Broken { static int zero, bad = 1 / zero; }`;
    const run = await snippets(bodies, { members });
    for (const [body, ending] of Object.entries(cases)) {
      expect(await run(body), body).toMatchObject({ ending, text: "" });
    }
  });

  test("a run that fills the memory and catches the error costs the next run nothing", async () => {
    const hoard =
      "try { for (;;) kept = new Object[] { kept, new long[999] }; } catch (Error e) { }";
    const run = await snippets(
      { hoard, next: "System.out.print(1);" },
      { members: "static Object kept;" },
    );
    expect((await run("hoard")).ending.kind).toMatch(/finished|limit/);
    expect(await run("next")).toMatchObject({ text: "1", ending: { kind: "finished" } });
  });

  test("caps output, renews steps at each line, and stops where asked", async () => {
    const run = await snippets({
      flood: 'for (;;) System.out.print("é");',
      work: "for (;;) { for (int i = 0; i < 900; i++) { } new Scanner(System.in).nextLine(); }",
      waits: "while (System.in.read() < 0) { }",
      busy: "for (;;) { Math.random(); TimeUnit.SECONDS.sleep(2); }",
    });
    expect(await run("flood", { limits: { output: 50 } })).toMatchObject({
      text: "é".repeat(50),
      ending: { kind: "limit", detail: "output" },
    });
    const waited = await run("waits", { endOfInput: true, limits: { steps: 1e14 } });
    expect(waited.ending).toMatchObject({ kind: "limit", detail: "steps" });
    const worked = await run("work", { lines: ["", ""], limits: { steps: 1000 } });
    expect(worked).toMatchObject({ ending: { kind: "waiting" }, steps: 2703 });
    const draw = { kind: "draws", count: 1, seeded: 0, bounds: [0] };
    const sleep = { kind: "sleep", milliseconds: 2000 };
    const drawn = await run("busy", { stopAfter: { draws: 2 } });
    expect(drawn).toMatchObject({ events: [draw, sleep, draw], ending: { kind: "stopped" } });
    expect((await run("busy", { stopAfter: { sleeps: 1 } })).events).toEqual([draw, sleep]);
  });

  test("runs threads one at a time, by the virtual clock", async () => {
    const run = await program(
      inMain(
        `Thread slow = new Ticker("s", 25), quick = new Thread(new Ticker("q", 10));
        slow.start(); quick.start(); quick.join(); System.out.print("|");`,
        `static class Ticker extends Thread { int pause;
          Ticker(String name, int pause) { super(name); this.pause = pause; }
          public void run() { try { for (int i = 0; i < 3; i++) { sleep(pause); System.out.print(getName()); } }
            catch (InterruptedException e) { } } }`,
      ),
    );
    expect(await run()).toMatchObject({ text: "qqsq|ss", ending: { kind: "finished" } });
    expect((await run({ stopAfter: { sleeps: 3 } })).ending).toEqual({ kind: "stopped" });
    expect((await run()).text).toBe("qqsq|ss");
  });

  test("calls static methods with JSON, and returns JSON", async () => {
    const run = await program(
      inMain(
        "",
        `record Square(int row, int column) {}
        static class Most { private int fleas = 2; List<Square> squares = List.of(new Square(0, 1)); }
        private static int[][] bump(int[][] grid) { grid[0][0]++; return grid; }
        static Most most() { return new Most(); }
        static String kind(double x) { return "double"; }
        static String kind(int x) { return "int"; }
        static double nan(String[] words, char mark, boolean flag) { return 0.0 / 0; }`,
      ),
    );
    const call = (method, args, times) => ({ owner: "Main", method, args, times });
    const { events, ending } = await run({
      calls: [
        call("bump", [[[1, 2]]], 2),
        call("most", []),
        call("kind", [1]),
        call("kind", [1.5]),
        call("nan", [["a"], "b", true]),
        call("bump", ["text"]),
      ],
    });
    const most = { fleas: 2, squares: [{ row: 0, column: 1 }] };
    const values = [[[2, 2]], [[2, 2]], most, "int", "double", { unusual: "NaN" }];
    expect(events.map(({ value }) => value)).toEqual(values);
    expect(ending).toMatchObject({ kind: "missing", detail: "Main.bump" });
  });

  test("runs a variant beside the original", async () => {
    const { runner } = await build(inMain("System.out.print(100);"));
    const variant = await runner.variant(textsOf(inMain("System.out.print(50);")));
    expect((await play(variant.runner)).text).toBe("50");
    expect((await play(runner)).text).toBe("100");
    expect((await runner.variant(textsOf("class {"))).problems.length).toBeGreaterThan(0);
  });
});
