import { print, println, Random, Scanner } from "@funfair/basics";

export class Validator {
  private static sc = new Scanner();
  private static rng = new Random();
  private static mistakes = 0;

  private static scold(why: string) {
    this.mistakes++;
    println();
    println("Error #" + this.mistakes + "! " + why + " Try again.");
  }

  private static number(prompt: string, min: number, max: number, whole: boolean): number {
    let isValid = false;
    let value = 0;
    while (!isValid) {
      print(prompt + " ");
      const text = this.sc.nextLine().trim();
      value = Number(text);
      if (text === "" || !Number.isFinite(value)) this.scold("Invalid number.");
      else if (whole && !(/^-?[0-9]+$/.test(text) && Number.isSafeInteger(value)))
        this.scold("Invalid integer.");
      else if (value < min) this.scold("Must be at least " + min + ".");
      else if (value > max) this.scold("Must be at most " + max + ".");
      else isValid = true;
    }
    return value;
  }

  public static getInt(prompt: string) {
    return this.number(prompt, -Infinity, Infinity, true);
  }

  public static getIntWithinRange(prompt: string, min: number, max: number) {
    return this.number(prompt, min, max, true);
  }

  public static getDouble(prompt: string) {
    return this.number(prompt, -Infinity, Infinity, false);
  }

  public static getDoubleWithinRange(prompt: string, min: number, max: number) {
    return this.number(prompt, min, max, false);
  }

  public static getString(prompt: string) {
    for (;;) {
      print(prompt + " ");
      const entry = this.sc.nextLine();
      if (entry.trim() !== "") return entry.trim();
      this.scold("This entry is required.");
    }
  }

  public static getChoice(prompt: string, options: string[]) {
    const lower = options.map((o) => o.toLowerCase());
    for (;;) {
      const at = lower.indexOf(this.getString(prompt).toLowerCase());
      if (at >= 0) return options[at];
      this.scold("Not an option.");
    }
  }

  public static getYesNo(prompt: string) {
    for (;;) {
      const letter = this.getString(prompt + "(y/n)")[0].toLowerCase();
      if ("yn".includes(letter)) return letter === "y";
      this.scold("Entry must be y or n.");
    }
  }

  public static getRandomIntWithinRange(min: number, max: number) {
    return min + Math.floor(this.rng.nextDouble() * (max + 1 - min));
  }
}
