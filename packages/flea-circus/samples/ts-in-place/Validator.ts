import { Scanner } from "@funfair/basics";

const keys = new Scanner();

export function word(prompt: string): string {
  process.stdout.write(prompt);
  return keys.nextLine().trim();
}

export function whole(prompt: string, min: number, max: number): number {
  const line = word(prompt);
  return /^\d+$/.test(line) && +line >= min && +line <= max ? +line : whole(prompt, min, max);
}

export function below(bound: number): number {
  return Math.floor(Math.random() * bound);
}
