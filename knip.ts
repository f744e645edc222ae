import type { KnipConfig } from "knip";
import root from "./package.json" with { type: "json" };

export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ["micromamba", "openssl"],
  workspaces: {
    ".": {
      entry: ["scripts/*.mjs"],
      // The root package bundles the others for an install from git, and a test keeps these lists in step.
      ignoreDependencies: [
        ...Object.keys({ ...root.dependencies, ...root.peerDependencies }).filter(
          (name) => !name.startsWith("@types/") && name !== "@opentelemetry/api",
        ),
        // Run in each package by `check:packages`.
        "@arethetypeswrong/cli",
        "publint",
      ],
    },
    // Both runtimes are imported by a name held in a variable.
    "packages/core": { ignoreDependencies: ["@xenova/transformers", "onnxruntime-web"] },
    "packages/server": { entry: ["page/main.tsx"] },
    bench: { entry: ["*.ts", "*/{run,main,server,client}.ts", "{models,speed}/*.ts"] },
    examples: { entry: ["*.ts"] },
    test: {
      entry: [
        "story-process.ts",
        "fuzz/target.ts",
        "install/story.template.ts",
        "adapters/consumer.cjs",
        "adapters/nextjs/check.ts",
      ],
      ignore: ["adapters/nextjs/**"],
    },
    // It only pins the oldest supported frameworks, for the tests to run on.
    "test/adapters/floor": { ignoreDependencies: [/./] },
  },
} satisfies KnipConfig;
