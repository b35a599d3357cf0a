import { print, println, Random, Scanner } from "@funfair/basics";

export class Validator {
    private static sc = new Scanner();
    private static rng = new Random();

    public static readInt(prompt: string, min: number, max: number): number {
        for (;;) {
            print(prompt);
            const s = Validator.sc.nextLine().trim();
            if (/^\d+$/.test(s) && +s >= min && +s <= max) return +s;
            println("Invalid entry.");
        }
    }

    public static readYes(prompt: string): boolean {
        print(prompt);
        return Validator.sc.nextLine().trim().toLowerCase().startsWith("y");
    }

    public static below(n: number): number {
        return Validator.rng.nextInt(n);
    }
}
