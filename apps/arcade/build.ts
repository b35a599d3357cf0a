import { build } from "esbuild";
import { attractions, checkout } from "../shared/catalogue";
import { PROGRAMS, programsModule } from "../shared/programs-module";

const contents = programsModule(await attractions());

await build({
  entryPoints: ["src/main.ts"],
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
  plugins: [
    {
      name: "programs",
      setup({ onResolve, onLoad }) {
        const filter = new RegExp(`^${PROGRAMS}$`);
        onResolve({ filter }, ({ path }) => ({ path, namespace: "virtual" }));
        onLoad({ filter, namespace: "virtual" }, () => ({ contents, resolveDir: checkout }));
      },
    },
  ],
});
