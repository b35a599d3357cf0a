import { print, println, Scanner } from "@funfair/basics";

export function main(): void {
  print("Wind speed in km/h: ");
  const speed = new Scanner().nextInt();
  println(`Forecast: ${nameOf(speed)}`);
}

function nameOf(speed: number): string {
  if (speed < 2) return "calm";
  if (speed < 50) return "breeze";
  if (speed < 89) return "gale";
  return "storm";
}
