import { print, println, Scanner } from "@funfair/basics";

export function main(): void {
  const keyboard = new Scanner();
  print("Deposit: ");
  let balance = keyboard.nextDouble();
  print("Interest in percent: ");
  const percent = keyboard.nextDouble();
  print("Years: ");
  const years = keyboard.nextInt();

  println("Year   Interest    Balance");
  for (let year = 1; year <= years; year++) {
    const interest = (balance * percent) / 100;
    balance += interest;
    println(`${String(year).padStart(4)} ${column(interest)} ${column(balance)}`);
  }
}

function column(amount: number): string {
  return amount.toFixed(2).padStart(10);
}
