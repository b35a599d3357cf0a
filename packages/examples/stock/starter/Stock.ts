import { readFileSync, writeFileSync } from "node:fs";
import { println, Scanner } from "@funfair/basics";

export function main(): void {
  // TODO: read stock.txt, show the total, and write order.txt.
}
