/** Points as people write them: to two decimals, with a half rounded up. */
export function rounded(points: number): number {
  return Math.round(Number((points * 100).toFixed(6))) / 100;
}
