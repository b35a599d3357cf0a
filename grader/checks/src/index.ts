export { codeOf, startOfLine, stringsOf } from "./code";
export { median } from "./median";
export { withoutCodes } from "./text/codes";
