export const highest = (posts: number[]) => Math.max(...posts);

export const climb = (posts: number[]) =>
  posts.slice(1).reduce((sum, next, i) => (next > posts[i] ? sum + next - posts[i] : sum), 0);

export const reverse = (posts: number[]) => {
  posts.reverse();
};

export function main(): void {
  console.log(climb([1, 4, 2, 6]));
}
