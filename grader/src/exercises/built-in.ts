import type { Assignment } from "../engine/exercise";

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
  { id: "validator", load: () => import("./validator") },
  { id: "flea-circus", load: () => import("./flea-circus") },
  { id: "peruna-pop", parts: ["pop1", "pop2", "pop3"], load: () => import("./pop") },
  { id: "guess", load: () => import("./guess") },
  { id: "balls", load: () => import("./balls") },
];
