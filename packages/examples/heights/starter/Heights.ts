export function highest(heights: number[]): number {
  // TODO: return the greatest height.
  return 0;
}

export function climb(heights: number[]): number {
  // TODO: return the metres walked uphill.
  return 0;
}

export function reverse(heights: number[]): void {
  // TODO: turn the array round.
}
