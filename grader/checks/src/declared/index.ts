/**
 * Exercises that are declared as data and compared with a reference. Nothing here needs Node.
 *
 * @module
 */

export { answerReader } from "../answers/key";
export { labelledAnswers } from "../answers/shown-answers";
export { phrasesIn } from "../compare/mentions";
export { declaredExercise } from "./exercise";
export { caseReader, type Given, typedLines } from "./given";
export { describeCase, outcomeIfSound, outcomeOf, type Reference } from "./outcome";
export { recordCheck } from "./record";
export * from "./recording";
export { type Comparisons, SIDES_MARK } from "./sides";
export * from "./spec";
export { unroundedCopy } from "./unrounded";
export type { Draw } from "./values";
