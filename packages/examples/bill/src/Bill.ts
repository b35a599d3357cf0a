import { print, println, Scanner } from "@funfair/basics";

const TIP_RATE = 0.15;

export function main(): void {
  const keyboard = new Scanner();
  print("Price of the meal: ");
  const price = keyboard.nextDouble();
  print("Number of diners: ");
  const diners = keyboard.nextInt();

  const tip = price * TIP_RATE;
  const total = price + tip;
  const share = total / diners;
  println(`Tip: $${tip.toFixed(2)}`);
  println(`Total: $${total.toFixed(2)}`);
  println(`Each pays: $${share.toFixed(2)}`);
}
