import { library } from "../tsup.shared";

/** Types alone: the authoring API's, and those of the libraries that `funfair new` hands out. */
export default library([], {
  entry: {
    index: "src/index.ts",
    "assets/given/basics/index": "../packages/basics/src/index.ts",
    "assets/given/drawing-panel/index": "../packages/drawing-panel/src/index.ts",
    "assets/given/validator/index": "../packages/validator/src/index.ts",
  },
  clean: false,
  silent: true,
  dts: { only: true, compilerOptions: { ignoreDeprecations: "6.0", rootDir: ".." } },
});
