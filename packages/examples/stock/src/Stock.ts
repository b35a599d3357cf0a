import { readFileSync, writeFileSync } from "node:fs";
import { println, Scanner } from "@funfair/basics";

const ENOUGH = 5;

export function main(): void {
  const stock = new Scanner(readFileSync("stock.txt", "utf8"));
  let total = 0;
  let order = "";
  while (stock.hasNext()) {
    const item = stock.next();
    const left = stock.nextInt();
    total += left;
    if (left < ENOUGH) order += `${item}\n`;
  }
  writeFileSync("order.txt", order);
  println(`Things in stock: ${total}`);
}
