/**
 * Console input, output and random numbers for a first course. Every call blocks, as in Java.
 * @module
 */
export { InputMismatchException, NoSuchElementException } from "./errors";
export { print, println } from "./print";
export { Random } from "./random";
export { Scanner } from "./scanner";
