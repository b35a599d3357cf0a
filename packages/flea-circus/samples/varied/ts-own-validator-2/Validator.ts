import { Scanner } from "@funfair/basics";

const keyboard = new Scanner();

export class Validator {
  static ask(question: string): string {
    process.stdout.write(question);
    return keyboard.nextLine().trim();
  }

  static whole(question: string, low: number, high: number): number {
    let n = Number(Validator.ask(question));
    while (!Number.isInteger(n) || n < low || n > high) n = Number(Validator.ask("Nope. " + question));
    return n;
  }

  static quarterTurns(): number {
    return Math.floor(Math.random() * 4);
  }
}
