import { digest } from "./store/digest";

/** Part `number` of `of` parts of a class, counted from 1. */
export interface Share {
  number: number;
  of: number;
}

/** Whether the student at this place of a list is in a share, when they are dealt out in turn. */
export function isDealtTo({ number, of }: Share, place: number): boolean {
  return place % of === number - 1;
}

/** Whether a machine grades a student. The id alone decides, so the machines need not confer. */
export function isInShard(shard: Share | undefined, id: string): boolean {
  return !shard || isDealtTo(shard, Number.parseInt(digest(id, 8), 16));
}
