export { canQuit, type QuitSettings } from "./can-quit";
export { Menu, type Script, SHORT_ROUND } from "./menu";
export type { Route, RouteSearch } from "./route";
export type { MenuSettings, ResultLine } from "./settings";
export { showsToday } from "./shows-today";
export { type RangeSettings, takesRange } from "./takes-range";
