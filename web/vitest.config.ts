import { defineConfig } from "vitest/config";

const COMPONENTS = "tests/components/**/*.test.ts";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "units",
          include: ["tests/**/*.test.ts"],
          exclude: [COMPONENTS],
          setupFiles: "tests/setup.ts",
        },
      },
      {
        // As in the served page.
        plugins: [{ name: "without-site-words", load: (id) => (id.endsWith("/site.json") ? "{}" : null) }],
        test: {
          name: "components",
          include: [COMPONENTS],
          environment: "happy-dom",
          environmentOptions: { happyDOM: { settings: { device: { prefersReducedMotion: "reduce" } } } },
          setupFiles: "tests/components/harness/setup.ts",
          // The first test on a machine waits for the kernels to compile.
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
