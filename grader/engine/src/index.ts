/**
 * What an exercise needs of the engine: the shape of a check, a program to run, and verdicts.
 *
 * @module
 */

export { broke } from "./broke";
export { counted } from "./counted";
export { catchesAt, withValue } from "./edits";
export type {
  Assignment,
  BehaviourCheck,
  Check,
  CheckHeading,
  Context,
  Exercise,
  ExerciseHeading,
  ExerciseSet,
  OptionValue,
  SourceCheck,
  SourceContext,
  Trial,
} from "./exercise";
export { numbersIn } from "./numbers-in";
export type * from "./program";
export type * from "./source";
export type { LoopFact, NumberFact, Offsets, Piece, StatementFact, StringFact } from "./syntax";
export type * from "./transcript";
export { printed } from "./transcript";
export { textsOf, upTo } from "./turns";
export type { Evidence, GridPicture, PathsPicture, Picture, Verdict } from "./verdict";
export { discard, fail, pass, review, skip } from "./verdict";
