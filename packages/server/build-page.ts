import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";

/** The files of the review page in `folder`, by the path that serves each. */
export async function buildPage(folder: string): Promise<Record<string, { mediaType: string; content: string }>> {
  const read = (name: string) => readFile(join(folder, name), "utf8");
  const bundle = async (name: string, banner = "") => {
    const entryPoints = [resolve(folder, name)];
    const { outputFiles } = await build({
      entryPoints,
      bundle: true,
      minify: true,
      format: "esm",
      target: "es2022",
      write: false,
    });
    return banner + outputFiles.map((file) => file.text).join("");
  };
  const preactLicence = await read("../node_modules/preact/LICENSE");
  return {
    "/": { mediaType: "text/html", content: await read("index.html") },
    "/assets/icon.svg": { mediaType: "image/svg+xml", content: await read("icon.svg") },
    "/assets/page.css": { mediaType: "text/css", content: await bundle("styles/index.css") },
    "/assets/page.js": {
      mediaType: "text/javascript",
      content: await bundle("main.tsx", `/*! Includes Preact.\n${preactLicence}*/\n`),
    },
  };
}
