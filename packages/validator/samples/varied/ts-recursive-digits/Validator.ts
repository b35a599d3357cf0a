/* Blake Imaginary. Each method calls itself again when the answer is bad. */
import { println, Random, Scanner } from "@funfair/basics";

export class Validator {
    private static input: Scanner = new Scanner();
    private static random: Random = new Random();

    private static complain(why: string): void {
        println("*** ERROR: " + why + " ***\n");
    }

    private static allDigits(text: string): boolean {
        for (let i = 0; i < text.length; i++) {
            if (text.charAt(i) < "0" || text.charAt(i) > "9") return false;
        }
        return text.length > 0;
    }

    public static getString(prompt: string): string {
        println(prompt);
        const line = Validator.input.nextLine().trim();
        if (line.length > 0) return line;
        Validator.complain("This entry is required");
        return Validator.getString(prompt);
    }

    public static getInt(prompt: string): number {
        const line = Validator.getString(prompt);
        const digits = line.startsWith("-") || line.startsWith("+") ? line.substring(1) : line;
        if (Validator.allDigits(digits) && parseInt(digits) <= Number.MAX_SAFE_INTEGER) return parseInt(line);
        Validator.complain(line + " is not a valid integer");
        return Validator.getInt(prompt);
    }

    public static getIntWithinRange(prompt: string, min: number, max: number): number {
        const n = Validator.getInt(prompt);
        if (min <= n && n <= max) return n;
        Validator.complain(`Must be ${min} to ${max}`);
        return Validator.getIntWithinRange(prompt, min, max);
    }

    public static getDouble(prompt: string): number {
        const n = Number(Validator.getString(prompt));
        if (Number.isFinite(n)) return n;
        Validator.complain("Not a valid decimal");
        return Validator.getDouble(prompt);
    }

    public static getDoubleWithinRange(prompt: string, min: number, max: number): number {
        const n = Validator.getDouble(prompt);
        if (min <= n && n <= max) return n;
        Validator.complain(`Must be ${min} to ${max}`);
        return Validator.getDoubleWithinRange(prompt, min, max);
    }

    public static getChoice(prompt: string, options: string[]): string {
        const line = Validator.getString(prompt).toLowerCase();
        const found = options.find((o) => o.toLowerCase() === line);
        if (found !== undefined) return found;
        Validator.complain("Not one of the choices");
        return Validator.getChoice(prompt, options);
    }

    public static getYesNo(prompt: string): boolean {
        const first = Validator.getString(prompt).toLowerCase().charAt(0);
        if (first === "y" || first === "n") return first === "y";
        Validator.complain("Answer Y or N");
        return Validator.getYesNo(prompt);
    }

    public static getRandomIntWithinRange(min: number, max: number): number {
        return Validator.random.nextInt(min, max + 1);
    }
}
