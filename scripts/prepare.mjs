// @ts-check
// `npm install git+...` runs this in its own clone, twice, to build the root package. The workspace has no use for it.
import { execSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";

const isWorkspaceInstall = process.env.npm_config_user_agent?.startsWith("pnpm/");
if (!isWorkspaceInstall && !existsSync("dist")) {
  execSync("tsup", { stdio: "inherit" });
  // The bundled @mnemos/models looks for them beside its `dist`.
  cpSync("packages/models/weights", "weights", { recursive: true });
}
