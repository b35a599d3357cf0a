import { Scanner } from "@funfair/basics";

export function main(): void {
  const input = new Scanner();
  const all: number[] = [];
  let sum = 0;
  for (;;) {
    console.log(`Day ${all.length + 1} (${sum} mm so far)?`);
    const mm = input.nextInt();
    if (mm < 0) break;
    all.push(mm);
    sum += mm;
  }
  if (all.length === 0) return console.log("No days, no rain.");
  console.log(`Over ${all.length} days the mean was ${(sum / all.length).toFixed(1)} mm.`);
  console.log(`The wettest had ${Math.max(...all)} mm, out of ${sum} mm altogether.`);
}
