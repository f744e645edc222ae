import { defineConfig } from "tsup";
import { sharedBuild } from "../../tsup.base.ts";

export default defineConfig({
  ...sharedBuild,
  external: ["@huggingface/transformers", "onnxruntime-cpu"],
  entry: {
    index: "src/index.ts",
    store: "src/store/index.ts",
    testing: "src/testing/index.ts",
    "inference-worker": "src/models/runtime/inference-worker.ts",
    "list-worker": "src/transfer/list-worker.ts",
    integration: "src/integration/index.ts",
  },
});
