import { join } from "node:path";
import { build, type Plugin } from "vite";
import { alias } from "../../../../aliases";
import { type Attraction, checkout } from "../../../shared/catalogue";
import { PROGRAMS, programsModule } from "../../../shared/programs-module";

const siteRoot = join(checkout, "apps", "site");

function programs(all: readonly Attraction[]): Plugin {
  return {
    name: "programs",
    resolveId: (id) => (id === PROGRAMS ? `\0${id}` : undefined),
    load: (id) => (id === `\0${PROGRAMS}` ? programsModule(all) : undefined),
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
          search: join(siteRoot, "src", "search", "main.ts"),
          site: join(siteRoot, "src", "style", "site.css"),
        },
        output: { entryFileNames: "assets/[name].js", assetFileNames: "assets/[name][extname]" },
      },
    },
  });
}
