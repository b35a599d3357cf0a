/**
 * A panel to draw and animate on, with the method names of the Java class that many first courses
 * use.
 *
 * @module
 */

export { Color } from "./Color";
export { DrawingPanel } from "./DrawingPanel";
export { Graphics } from "./Graphics";
