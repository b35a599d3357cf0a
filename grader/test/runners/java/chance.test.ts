import { expect, test } from "vitest";
import { withJava } from "../../support/needs";
import { snippets } from "./support";

const print = (expression) => `System.out.print(${expression});`;
const printing = (expressions) =>
  Object.fromEntries(expressions.map((each) => [each, print(each)]));
const loaded = (toward, more) => ({ seed: 1, load: { toward, strength: 1, draws: 1e3, ...more } });
const drawsOf = ({ events }) => events.find(({ kind }) => kind === "draws");

withJava("Java's dice and clocks", () => {
  test("every way of drawing 0 to 9 obeys the dice", async () => {
    const ways = [
      "new Random().nextInt(10)",
      "new Random().nextInt(5, 15) - 5",
      "new Random().nextLong(10)",
      "(int) (new Random().nextDouble() * 10)",
      "(int) new Random().nextDouble(0, 10)",
      "(int) (new Random().nextFloat() * 10)",
      "new Random().ints(0, 10).findFirst().getAsInt()",
      "new Random().longs(1, 0, 10).sum()",
      "(int) new Random().doubles(1, 0, 10).sum()",
      "(int) (Math.random() * 10)",
      "(int) (StrictMath.random() * 10)",
      "ThreadLocalRandom.current().nextInt(0, 10)",
      "new java.security.SecureRandom().nextInt(10)",
      "new SplittableRandom().nextInt(10)",
      "java.util.random.RandomGenerator.getDefault().nextInt(10)",
      "new Die().roll()",
      "new Random() { }.nextInt(10)",
      "(int) (java.util.stream.DoubleStream.generate(Math::random).limit(1).sum() * 10)",
      "((java.util.function.Supplier<Random>) Random::new).get().nextInt(10)",
      "new Random(System.currentTimeMillis()).nextInt(10)",
      "new Random(System.nanoTime()).nextInt(10)",
      "new Random((int) new Date().getTime()).nextInt(10)",
      "new Random(System.currentTimeMillis() % 1000).nextInt(10)",
      "new Random(new Random().nextLong()).nextInt(10)",
    ];
    const members = "static class Die extends Random { int roll() { return super.nextInt(10); } }";
    const run = await snippets(printing(ways), { members });
    for (const way of ways) {
      const low = await run(way, { dice: loaded(0) });
      const high = await run(way, { dice: loaded(1) });
      expect([low.text, high.text, drawsOf(low)?.seeded], way).toEqual(["0", "9", 0]);
    }
  });

  test("a seed gives the same draws, and loading starts and stops where asked", async () => {
    const run = await snippets({
      shuffle: `List<Integer> all = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11));
        Collections.shuffle(all); Collections.shuffle(all, new Random()); ${print("all")}`,
      four: `for (int i = 0; i < 4; i++) ${print('new Random().nextInt(1000000) + " "')}`,
      fraction: print('(Math.random() > 0) + " " + (Math.abs(new Random().nextInt()) >= 0)'),
      even: `int[] seen = new int[6]; Random r = new Random();
        for (int i = 0; i < 60000; i++) seen[r.nextInt(6)]++; ${print("Arrays.toString(seen)")}`,
    });
    const shuffled = (seed) => run("shuffle", { dice: { seed } });
    const first = await shuffled(1);
    expect(drawsOf(first)).toMatchObject({ count: 20, bounds: [11, 10, 9, 8, 7, 6, 5, 4] });
    expect((await shuffled(1)).text).toBe(first.text);
    expect((await shuffled(2)).text).not.toBe(first.text);
    const { text } = await run("four", { dice: loaded(0, { after: 1, draws: 2 }) });
    expect(text).toMatch(/^[1-9]\d* 0 0 [1-9]\d* $/);
    expect((await run("fraction", { dice: loaded(0) })).text).toBe("true true");
    for (const count of JSON.parse((await run("even")).text)) {
      expect(Math.abs(count - 10000)).toBeLessThan(500);
    }
  });

  test("a student's own seed is honoured, and reported", async () => {
    const bodies = {
      given: print("new Random(42).nextInt(100)"),
      set: `Random r = new Random(); r.setSeed(42); ${print("r.nextInt(100)")}`,
      afterDate: `new Date(); ${print("new Random(42).nextInt(100)")}`,
      inVariable: `long seed = 42; ${print("new Random(seed).nextInt(100)")}`,
    };
    const run = await snippets(bodies);
    for (const name of Object.keys(bodies)) {
      const transcript = await run(name, { dice: loaded(1) });
      // The sequence for a seed is fixed by Random's specification.
      expect([transcript.text, drawsOf(transcript).seeded], name).toEqual(["30", 1]);
    }
  });

  test("a seed gives Java's own numbers within a range", async () => {
    const ranges = `Random r = new Random(42); ${print(`"" + r.nextInt(1, 5) + r.nextInt(1, 5) + Arrays.toString(r.ints(2, 1, 5).toArray()) + r.nextLong(1, 5) + " " + r.nextDouble(1, 5) + " " + r.nextFloat(5) + " " + r.doubles(1, 1, 5).sum() + " " + r.longs(2, 1, 9).sum()`)}`;
    const run = await snippets({
      ranges,
      splittable: print("new SplittableRandom(42).nextInt(100)"),
    });
    expect((await run("ranges")).text).toBe(
      "24[2, 1]4 2.1083139602965466 3.3277445 1.3652984442336717 3",
    );
    expect((await run("splittable")).text).toBe("31");
  });

  test("every calendar shows the run's date", async () => {
    const iso = (date) => `new java.text.SimpleDateFormat("yyyy-MM-dd").format(${date})`;
    const ways = [
      iso("new Date()"),
      iso("Calendar.getInstance().getTime()"),
      iso("GregorianCalendar.getInstance(Locale.UK).getTime()"),
      iso("new GregorianCalendar().getTime()"),
      iso("((java.util.function.Supplier<Date>) Date::new).get()"),
      "new java.sql.Date(System.currentTimeMillis())",
      ...["LocalDate", "LocalDateTime", "ZonedDateTime", "OffsetDateTime", "Instant"].map(
        (type) => `java.time.${type}.now()`,
      ),
      'java.time.LocalDate.now(java.time.ZoneId.of("America/Chicago"))',
      "java.time.LocalDate.now(java.time.Clock.systemDefaultZone())",
      "java.time.Year.now().atMonthDay(java.time.MonthDay.now())",
    ];
    const wait = "long end = System.nanoTime() + 50_000_000; while (System.nanoTime() < end) { }";
    const run = await snippets({ ...printing(ways), wait });
    for (const way of ways) expect((await run(way)).text, way).toMatch(/^2031-03-14/);
    expect((await run("wait")).ending).toEqual({ kind: "finished" });
  });
});
