import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";

const SIZE = 30;
const TOTAL = SIZE * SIZE;

export class FleaProject {
  static go(rings: number): void {
    const fleas: { r: number; c: number }[] = [];
    for (let i = 0; i < TOTAL; i++) fleas.push({ r: Math.floor(i / SIZE), c: i % SIZE });
    for (let k = 0; k < rings; k++) {
      for (const f of fleas) {
        let moved = false;
        while (!moved) {
          const d = Validator.getRandomIntWithinRange(1, 4);
          moved = true;
          if (d == 1 && f.r > 0) f.r--;
          else if (d == 2 && f.r < SIZE - 1) f.r++;
          else if (d == 3 && f.c > 0) f.c--;
          else if (d == 4 && f.c < SIZE - 1) f.c++;
          else moved = false;
        }
      }
    }
    const counts: number[] = new Array(TOTAL).fill(0);
    for (const f of fleas) counts[f.r * SIZE + f.c]++;
    const most = Math.max(...counts);
    println(`The dust settles and ${counts.filter((n) => n == 0).length} squares have nobody on them.`);
    counts.forEach((n, i) => {
      if (n == most) println(`Square (${Math.floor(i / SIZE)}, ${i % SIZE}) is the fullest, it has ${n} fleas.`);
    });
  }
}
