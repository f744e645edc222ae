import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..");

/** The folders of the npm packages. */
export const PACKAGES = readdirSync(join(ROOT, "packages")).filter((folder) =>
  existsSync(join(ROOT, "packages", folder, "package.json")),
);

export function manifestOf(folder: string) {
  return JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
}
