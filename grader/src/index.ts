/**
 * The authoring API: the engine's part of it, and the check library.
 *
 * @module
 */

export * from "@funfair/checks";
export * from "@funfair/engine";
