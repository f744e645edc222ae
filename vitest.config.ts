import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These files are short but slow, and one that starts last leaves the other cores idle. */
const SLOW = /(?:install|python|peers|examples|regexes|public-api)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

// Tests import sibling packages through their builds, as users do, so build first.
export default defineConfig({
  test: {
    include: ["packages/*/{src,test}/**/*.test.ts", "{test,examples,bench}/**/*.test.ts"],
    env: {
      MASTRA_TELEMETRY_DISABLED: "1",
      LANGSMITH_TRACING: "false",
      // Many tests start processes, which would each compile the same modules.
      NODE_COMPILE_CACHE: join(import.meta.dirname, ".tools", "compile-cache"),
    },
    sequence: { sequencer: SlowFirst },
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    // Generous, since the first test to need a model downloads it.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
