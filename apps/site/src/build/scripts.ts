import { join } from "node:path";
import { build, type Plugin } from "vite";
import { alias } from "../../../../aliases";
import { type Attraction, siteRoot } from "./catalogue";

/** Supplies `virtual:programs`, which holds each reference's entry module by its exercise's id. */
function programs(all: readonly Attraction[]): Plugin {
  const parts = all.flatMap(({ parts }) => parts).filter(({ program }) => program);
  const imports = parts.map(
    ({ program }, n) => `import * as p${n} from ${JSON.stringify(program)};`,
  );
  const entries = parts.map(({ id }, n) => `${JSON.stringify(id)}: p${n}`);
  return {
    name: "programs",
    resolveId: (id) => (id === "virtual:programs" ? `\0${id}` : undefined),
    load: (id) =>
      id === "\0virtual:programs" ? `${imports.join("")} export default {${entries}};` : undefined,
  };
}

/** Bundles the players and styles. The programs go out minified, with no comment or source map. */
export async function buildScripts(all: readonly Attraction[], outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: siteRoot,
    base: "./",
    logLevel: "warn",
    resolve: { alias },
    worker: { plugins: () => [programs(all)] },
    build: {
      outDir,
      emptyOutDir: true,
      sourcemap: false,
      minify: true,
      rolldownOptions: {
        input: {
          play: join(siteRoot, "src", "play", "main.ts"),
          site: join(siteRoot, "src", "style", "site.css"),
        },
        output: { entryFileNames: "assets/[name].js", assetFileNames: "assets/[name][extname]" },
      },
    },
  });
}
