import { Validator } from "@funfair/validator";

export class FleaProject {
  static readonly SIZE = 30;
  static readonly FLEAS = 900;
  private fleas: { x: number; y: number }[] = [];

  run(rings: number): void {
    const { SIZE, FLEAS } = FleaProject;
    for (let i = 0; i < FLEAS; i++) this.fleas.push({ x: i % SIZE, y: Math.floor(i / SIZE) });
    for (let ring = 0; ring < rings; ring++) {
      for (const flea of this.fleas) {
        const way = Validator.getRandomIntWithinRange(0, 3);
        const axis = way < 2 ? "x" : "y";
        const step = way % 2 ? 1 : -1;
        const blocked = flea[axis] + step < 0 || flea[axis] + step >= FleaProject.SIZE;
        flea[axis] += blocked ? -step : step;
      }
    }
    const counts = new Map<string, number>();
    for (const { x, y } of this.fleas) counts.set(`${x} ${y}`, (counts.get(`${x} ${y}`) ?? 0) + 1);
    const most = Math.max(...counts.values());
    const best: string[][] = [...counts].filter(([, n]) => n === most).map(([key]) => key.split(" "));
    console.log(`${FleaProject.FLEAS - counts.size} squares have no flea`);
    console.log(`Top x values: ${best.map(([x]) => x)}`);
    console.log(`Top y values: ${best.map(([, y]) => y)}`);
  }
}
