/**
 * Works through the items, `jobs` at a time, and gives the outcomes in the items' order. After an
 * error it begins nothing more, and throws once the work in hand has ended.
 */
export async function inParallel<Item, Outcome>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item) => Promise<Outcome>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const errors: unknown[] = [];
  const queue = items.entries();
  const lane = async (): Promise<void> => {
    for (const [index, item] of queue) {
      if (errors.length > 0) return;
      outcomes[index] = await work(item);
    }
  };
  const lanes = Array.from({ length: Math.min(jobs, items.length) }, lane);
  await Promise.all(lanes.map((each) => each.catch((error) => errors.push(error))));
  if (errors.length > 0) throw errors[0];
  return outcomes;
}
