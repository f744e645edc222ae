import { defineConfig } from "vitest/config";

// Tests import sibling packages through their builds, as users do, so build first.
export default defineConfig({
  test: {
    include: ["packages/*/{src,test}/**/*.test.ts", "{test,examples,bench}/**/*.test.ts"],
    env: { MASTRA_TELEMETRY_DISABLED: "1", LANGSMITH_TRACING: "false" },
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    // Generous, since the first test to need a model downloads it.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
