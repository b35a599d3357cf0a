import { library } from "../../tsup.shared";

// Other assignments reuse it, and their projects may be CommonJS.
export default { ...library(["src/index.ts"]), format: ["esm", "cjs"] };
