export function highest(heights: number[]): number {
  let top = heights[0];
  for (const height of heights) {
    top = Math.max(top, height);
  }
  return top;
}

export function climb(heights: number[]): number {
  let metres = 0;
  for (let post = 1; post < heights.length; post++) {
    metres += Math.max(0, heights[post] - heights[post - 1]);
  }
  return metres;
}

export function reverse(heights: number[]): void {
  for (let left = 0, right = heights.length - 1; left < right; left++, right--) {
    const kept = heights[left];
    heights[left] = heights[right];
    heights[right] = kept;
  }
}
