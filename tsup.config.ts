import { defineConfig } from "tsup";
import { sharedBuild } from "./tsup.base.ts";

// The root package, for installing from git. The paths in tsconfig.json bundle `@mnemos/*` from source.
export default defineConfig({
  ...sharedBuild,
  external: ["@huggingface/transformers", "onnxruntime-cpu"],
  entry: {
    index: "packages/core/src/index.ts",
    "inference-worker": "packages/core/src/models/runtime/inference-worker.ts",
    "list-worker": "packages/core/src/transfer/list-worker.ts",
    "ai-sdk": "packages/ai-sdk/src/index.ts",
    langchain: "packages/langchain/src/index.ts",
    "langchain-middleware": "packages/langchain/src/middleware.ts",
    "langchain-store": "packages/langchain/src/store/index.ts",
    mastra: "packages/mastra/src/index.ts",
    postgres: "packages/postgres/src/index.ts",
  },
});
