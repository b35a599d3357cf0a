/** The `tsconfig.json` that `funfair new` writes, and with which the grader checks types. */
export const TSCONFIG = {
  compilerOptions: {
    target: "ES2022",
    lib: ["ES2023"],
    module: "Preserve",
    moduleResolution: "Bundler",
    moduleDetection: "force",
    allowImportingTsExtensions: true,
    allowJs: true,
    esModuleInterop: true,
    types: ["node"],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
};

/** Where the checker looks for the language's own declarations, such as `lib.es2023.d.ts`. */
export const LIB_FOLDER = "node_modules/typescript/lib";
