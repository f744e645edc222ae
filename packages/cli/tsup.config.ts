import { defineConfig } from "tsup";
import { sharedBuild } from "../../tsup.base.ts";

export default defineConfig({ ...sharedBuild, format: ["esm"], dts: false, entry: { main: "src/main.ts" } });
