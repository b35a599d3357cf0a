/** Works through the items, `jobs` at a time, and gives the outcomes in the items' order. */
export async function inParallel<Item, Outcome>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item) => Promise<Outcome>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) outcomes[index] = await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(jobs, items.length) }, worker));
  return outcomes;
}
