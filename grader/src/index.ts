/**
 * The authoring API: all that an exercise needs, the built-in ones included.
 *
 * @module
 */

export { broke } from "./engine/broke";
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
} from "./engine/exercise";
export { numbersIn } from "./engine/numbers-in";
export type * from "./engine/program";
export type * from "./engine/source";
export type * from "./engine/transcript";
export { printed } from "./engine/transcript";
export { textsOf, upTo } from "./engine/turns";
export type { Evidence, GridPicture, PathsPicture, Picture, Verdict } from "./engine/verdict";
export { discard, fail, pass, review, skip } from "./engine/verdict";
export { counted } from "./support/counted";
