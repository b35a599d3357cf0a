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
export {
  type AnswersTo,
  type Conversation,
  type ConversationCase,
  conversation,
  type ListSettings,
  type Round,
} from "./conversation/conversation";
export * from "./conversation/delays";
export * from "./conversation/explore";
export * from "./conversation/games";
export * from "./conversation/learn";
export * from "./conversation/offers";
export * from "./conversation/prober";
export * from "./conversation/questions";
export {
  type GameSigns,
  hasReplayQuestion,
  isGameOver,
  isReplayQuestion,
  learnReplay,
  looksLikeReplay,
  phrasesOf,
  type Replay,
} from "./conversation/replay";
export * from "./conversation/talk";
export * from "./conversation/typing";
export * from "./conversation/wording";
export * from "./drawing";
export * from "./figures/agreement";
export * from "./figures/counts";
export * from "./figures/figures";
export * from "./figures/list";
export * from "./figures/number-reader";
export * from "./figures/place";
export type { Heading } from "./heading";
export * from "./lists";
export * from "./menus";
export * from "./methods/asking";
export * from "./methods/asking-rules";
export * from "./methods/random";
export * from "./past-crash";
export * from "./ready/again";
export * from "./ready/all-occur";
export * from "./ready/follows-constant";
export * from "./ready/introduces-once";
export * from "./ready/old-limit";
export * from "./ready/refuses-invalid";
export { asksToPlayAgain, type GameEnd, obeysReplies, type ReplyWords } from "./ready/replies";
export { type ShowsSettings, shows } from "./ready/shows";

export * from "./source/call-graph";
export * from "./source/if-parsed";
/** Checks on the source, which hold for every language. */
export * as style from "./style";
export * from "./text/codes";
export * from "./text/dates";
export * from "./text/events";
export * from "./text/lines";
export * from "./text/numbers";
export * from "./text/remembered";
export * from "./text/typos";
export type { TurnSettings } from "./turns/learn";
export { looksLikeNewGame } from "./turns/prompts";
export * from "./turns/turn-based";
export * from "./worst-of";
