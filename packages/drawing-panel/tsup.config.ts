import { library } from "../../tsup.shared";

export default library(["src/index.ts", "src/canvas.ts", "src/live.ts"]);
