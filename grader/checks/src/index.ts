/**
 * The check library: what makes an exercise fair to programs that are worded in any way.
 *
 * @module
 */

export {
  FALSE_ALARM,
  falseAlarmOf,
  isFarFromShare,
  MOST_FALSE_ALARM,
  triesNeeded,
  usesOwnSeed,
} from "./chance/bounds";
export { median } from "./chance/median";
export { type Sighting, type Wait, type Waited, waitForAll } from "./chance/wait-for-all";
export { codeOf, startOfLine, stringsOf } from "./code";
export * from "./conversation/explore";
export * from "./conversation/offers";
export * from "./conversation/wording";
export type { Heading } from "./heading";
export * from "./lists";
/** Checks on the source, which hold for every language. */
export * as style from "./style";
export * from "./text/codes";
export * from "./text/events";
export * from "./text/lines";
export * from "./text/numbers";
export * from "./text/typos";
