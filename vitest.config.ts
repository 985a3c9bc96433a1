import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Generous, so that a busy machine fails no test: nothing here measures time.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default leaves one core free, which on two is half of the machine.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/package/**", "tests/cluster/**"],
        },
      },
      {
        extends: true,
        test: {
          name: "cluster",
          include: ["tests/cluster/*.test.ts"],
          fileParallelism: false,
        },
      },
      {
        extends: true,
        test: { name: "package", include: ["tests/package/*.test.ts"], testTimeout: 600_000 },
      },
    ],
  },
});
