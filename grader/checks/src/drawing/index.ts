export { type Box, centreOf, distanceBetween, overlapOf } from "./boxes";
export { mayBeMixedUp } from "./confusion";
export { type Drawing, type DrawingSettings, readDrawing, visibleIn } from "./read-drawing";
export type { Mark, Shape } from "./screen";
export type { Track } from "./tracker";
