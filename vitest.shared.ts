import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import base from "./tsconfig.base.json" with { type: "json" };

/** Tests see the same sources as the compiler, so none needs a sibling package built first. */
const alias = Object.entries(base.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(String(path), import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: { include: ["test/**/*.test.ts"], testTimeout: 180_000, hookTimeout: 180_000 },
});
