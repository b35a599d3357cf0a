import { dialogue } from "@funfair/engine/dialogue";
import { describe, expect, it } from "vitest";
import { inMain, program } from "./java/support";
import { BASICS, sharedHarness } from "./typescript/support";

const make = (keep, ...args) => ({ owner: "Purse", method: "new", args, keep });
const on = (name, method, ...args) => ({ owner: "Purse", on: name, method, args });
const call = (method, ...args) => ({ owner: "Main", method, args });
const shown = (transcript) => dialogue(transcript, 100).map(({ text }) => text);
const returns = ({ events }) => events.filter(({ kind }) => kind === "return");

const SEQUENCE = [
  make("a", 5),
  on("a", "spend", 7),
  on("a", "getBalance"),
  { ...on("a", "half"), keep: "b" },
  on("b", "toString"),
  on("a", "equals", { object: "b" }),
  make("c", -1),
  on("c", "getBalance"),
  on("a", "equals", { object: "c" }),
  on("a", "show"),
];

describe("Java", () => {
  it("makes objects, goes on after a throw, and names what is missing", async () => {
    const run = await program({
      "Purse.java": `public class Purse { private int coins;
        Purse(int coins) { if (coins < 0) throw new NumberFormatException(); this.coins = coins; }
        void spend(int n) { if (n > coins) throw new IllegalStateException("too much"); coins -= n; }
        int getBalance() { return coins; }
        Purse half() { return new Purse(coins / 2); }
        int show() { System.out.println("I hold " + coins); return 1; }
        void forever() { forever(); }
        public boolean equals(Object other) { return other instanceof Purse p && p.coins == coins; }
        public String toString() { return coins + " coins"; } }`,
    });
    const transcript = await run({ calls: SEQUENCE, trace: true });
    expect(shown(transcript)).toEqual([
      "Purse a = new Purse(5)",
      "a.spend(7) → throws IllegalStateException: too much",
      "a.getBalance() → 5",
      "Purse b = a.half()",
      'b.toString() → "2 coins"',
      "a.equals(b) → false",
      "Purse c = new Purse(-1) → throws NumberFormatException",
      "a.show()",
      "I hold 5",
      "→ 1",
    ]);
    expect(returns(transcript)[5].args).toEqual([{ object: "b" }]);
    expect(returns(transcript)[6].thrown).toMatchObject({
      supertypes: ["IllegalArgumentException", "RuntimeException", "Exception", "Throwable"],
      place: { file: "Purse.java", line: 2 },
    });
    expect((await run({ calls: SEQUENCE })).ending.kind).toBe("crashed");
    const detail = async (...calls) => (await run({ calls, trace: true })).ending.detail;
    expect(await detail({ ...make("a"), owner: "Wallet" })).toBe("The class Wallet");
    expect(await detail({ ...make("a", 1), owner: "PURSE" })).toBeUndefined();
    expect(await detail(make("a", "x"))).toBe('A constructor of Purse that takes ("x")');
    expect(await detail(make("a", 1), on("a", "save"))).toBe("The method save of Purse");
    expect(await detail(make("a", 1), on("a", "forever"))).toBe("stack");
  });

  it("converts arguments to the declared types, and shows what is left in them", async () => {
    const run = await program(
      inMain(
        "",
        `enum Size { SMALL }
        static String f(int x) { return "int"; } static String f(double x) { return "double"; }
        static String f(String x) { return "String"; } static String f(char x) { return "char"; }
        static void g(long a, char b, Boolean c, Size d, double[][] e) { e[0][0] = 9; }
        static double h(ArrayList<Double> a, List<List<Character>> b) { b.clear(); return a.get(0); }
        static int sum(int... all) { return all.length; }`,
      ),
    );
    const calls = [
      call("f", 1),
      call("f", 1.5),
      call("f", "a"),
      call("g", 1, "'", true, "small", [[1, 2]]),
      call("h", [1], [["x"]]),
      call("sum", 4, 5),
    ];
    const transcript = await run({ calls, trace: true });
    expect(shown(transcript)).toEqual([
      'Main.f(1) → "int"',
      'Main.f(1.5) → "double"',
      'Main.f("a") → "String"',
      "Main.g(1L, '\\'', true, Size.SMALL, new double[][] {{1.0, 2.0}})",
      "Main.h(List.of(1.0), List.of(List.of('x'))) → 1",
      "Main.sum(new int[] {4, 5}) → 2",
    ]);
    expect(returns(transcript)[3].args[4]).toEqual([[9, 2]]);
    expect(returns(transcript)[4].args).toEqual([[1], []]);
  });

  it("passes arguments, and ends the input", async () => {
    const run = await program(
      inMain(`System.out.println(String.join("|", args)); Scanner in = new Scanner(System.in);
        while (in.hasNext()) in.next();
        System.out.println(new BufferedReader(new InputStreamReader(System.in)).readLine());
        while (args.length == 0) System.in.read();
        in.nextInt();`),
    );
    const transcript = await run({ args: ["a b", "c"], lines: ["1"], endOfInput: true });
    expect(shown(transcript)).toEqual([
      'run with the arguments: "a b" c',
      "a b|c",
      "1",
      "the input ends here",
      "null",
      "the program crashed",
    ]);
    expect(transcript.ending.detail).toMatch(/^NoSuchElementException/);
    expect((await run({ endOfInput: true })).ending.detail).toBe("steps");
    expect((await run()).ending.kind).toBe("waiting");
  });
});

describe("TypeScript", () => {
  const node = sharedHarness();
  const body = (balance) => `{ ${balance}
    constructor(private coins: number) { if (coins < 0) throw new RangeError(); }
    spend(n: number) { if (n > this.coins) throw "too much"; this.coins -= n; }
    half() { return new (this.constructor as any)(Math.floor(this.coins / 2)); }
    show() { console.log("I hold " + this.coins); return 1; }
    forever() { this.forever(); }
    equals(other) { return other.coins === this.coins; }
    toString() { return this.coins + " coins"; } }`;

  it.each([
    ["export class Purse", "getBalance() { return this.coins; }", "a.getBalance()"],
    ["class Purse", "get balance() { return this.coins; }", "a.balance"],
    ["export default class Purse", "balance = 5;", "a.balance"],
    ["export default class", "balance() { return this.coins; }", "a.balance()"],
  ])("calls on %s with %s", async (heading, balance, code) => {
    const files = { "Main.ts": "", "Purse.ts": `${heading} ${body(balance)}` };
    expect(shown(await node.run(files, { calls: SEQUENCE, trace: true }))).toEqual([
      "let a = new Purse(5)",
      "a.spend(7) → throws Error: too much",
      `${code} → 5`,
      "let b = a.half()",
      'b.toString() → "2 coins"',
      "a.equals(b) → false",
      "let c = new Purse(-1) → throws RangeError",
      "a.show()",
      "I hold 5",
      "→ 1",
    ]);
  });

  it("names what is missing, and takes no private field for a getter", async () => {
    const run = await node.load(`class Purse ${body("")}`);
    const detail = async (...calls) => (await run({ calls, trace: true })).ending.detail;
    expect(await detail({ ...make("a"), owner: "Wallet" })).toBe("The class Wallet");
    expect(await detail(make("a", 1), on("a", "getCoins"))).toBe("The method getCoins of Purse");
    expect(await detail(make("a", 1), on("a", "forever"))).toBe("stack");
  });

  it("takes a bigint for a long", async () => {
    const transcript = await node.run("const big = () => 5n;", {
      calls: [call("big")],
      trace: true,
    });
    expect(shown(transcript)).toEqual(["big() → 5"]);
  });

  it("shows what a function leaves in an array", async () => {
    const source = "export default function (list: number[]) { list.reverse(); }";
    const transcript = await node.run(source, { calls: [call("flip", [1, 2])], trace: true });
    expect(shown(transcript)).toEqual(["flip([1, 2])"]);
    expect(returns(transcript)[0].args).toEqual([[2, 1]]);
  });

  it("passes arguments, and ends the input", async () => {
    const run = await node.load(`${BASICS} export function main(args: string[]) {
      println(args.join("|") + " " + process.argv.slice(2)); const keys = new Scanner();
      while (keys.hasNext()) keys.next();
      while (args.length === 0) keys.hasNext();
      keys.nextInt(); }`);
    const transcript = await run({ args: ["a", "b"], lines: ["1"], endOfInput: true });
    expect(shown(transcript).slice(1, 4)).toEqual(["a|b a,b", "1", "the input ends here"]);
    expect(transcript.ending.detail).toMatch(/^NoSuchElementException/);
    expect((await run({ endOfInput: true })).ending.detail).toBe("steps");
  });
});
