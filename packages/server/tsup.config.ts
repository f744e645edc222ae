import { defineConfig } from "tsup";
import { sharedBuild } from "../../tsup.base.ts";
import { buildPage } from "./build-page.ts";

export default defineConfig(async () => ({
  ...sharedBuild,
  entry: { index: "src/index.ts", config: "src/config/index.ts", mcp: "src/mcp/index.ts" },
  define: { REVIEW_PAGE: JSON.stringify(await buildPage("page")) },
}));
