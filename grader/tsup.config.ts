import { library } from "../tsup.shared";

/** The types of the authoring API, and of the libraries that `funfair new` hands out. */
export default library(
  {
    index: "src/index.ts",
    "assets/given/basics/index": "../packages/basics/src/index.ts",
    "assets/given/drawing-panel/index": "../packages/drawing-panel/src/index.ts",
    "assets/given/validator/index": "../packages/validator/src/index.ts",
  },
  { typesOnly: true },
);
