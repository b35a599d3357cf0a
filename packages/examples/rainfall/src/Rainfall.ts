import { print, println, Scanner } from "@funfair/basics";

const STOP = -1;

export function main(): void {
  const keyboard = new Scanner();
  let days = 0;
  let total = 0;
  let most = 0;
  let rain = askRain(keyboard);
  while (rain !== STOP) {
    days++;
    total += rain;
    most = Math.max(most, rain);
    rain = askRain(keyboard);
  }

  if (days === 0) {
    println("There were no days.");
  } else {
    const average = total / days;
    println(`Total: ${total}`);
    println(`Most: ${most}`);
    println(`Average: ${average.toFixed(1)}`);
  }
}

function askRain(keyboard: Scanner): number {
  print(`Rain in mm, or ${STOP} to stop: `);
  return keyboard.nextInt();
}
