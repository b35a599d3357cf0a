import { defineConfig } from "vitest/config";
import { alias } from "./aliases.ts";

// Tests that go through a whole command, class or page take most of the time. CI runs them all.
const slow = process.env.FUNFAIR_SLOW_TESTS ? [] : ["**/*.slow.test.ts"];

export default defineConfig({
  resolve: { alias },
  // Most tests wait on a child process, so none of the cores need be kept free.
  test: {
    maxWorkers: "100%",
    include: ["test/**/*.test.ts"],
    exclude: slow,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
