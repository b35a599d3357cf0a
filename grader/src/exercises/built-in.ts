import type { Assignment } from "@funfair/engine/exercise";

/** A built-in assignment by name. Its code is loaded only when a command needs it. */
export interface BuiltIn {
  /** Also the name of its folder in `packages`. */
  id: string;
  /** The ids of a set's parts, which can be graded alone too. */
  parts?: readonly string[];
  load(): Promise<{ default: Assignment }>;
}

/** One line for each, in the order of `funfair list`. */
export const builtIn: readonly BuiltIn[] = [
  { id: "validator", load: () => import("../../../packages/validator/exercise") },
  { id: "flea-circus", load: () => import("../../../packages/flea-circus/exercise") },
  {
    id: "peruna-pop",
    parts: ["pop1", "pop2", "pop3"],
    load: () => import("../../../packages/peruna-pop/exercise"),
  },
  { id: "guess", load: () => import("../../../packages/guess/exercise") },
  { id: "balls", load: () => import("../../../packages/balls/exercise") },
];
