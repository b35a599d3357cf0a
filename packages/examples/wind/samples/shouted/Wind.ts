import { Scanner } from "@funfair/basics";

export function main(): void {
  console.log("Calm, breeze, gale or storm? Tell me the speed.");
  const kmh = Number(new Scanner().nextLine());
  if (kmh > 88) console.log(`${kmh} km/h is a STORM!`);
  else if (kmh >= 50) console.log(`${kmh} km/h is a GALE!`);
  else if (kmh > 1) console.log(`${kmh} km/h is a nice Breeze.`);
  else console.log("All is calm.");
}
