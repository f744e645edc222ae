// Assembles src/store/search/scan.wat into scan-wasm.ts, so that neither the build nor users need an assembler.
import { readFileSync, writeFileSync } from "node:fs";
import loadWabt from "wabt";

const folder = new URL("../src/store/search/", import.meta.url);

export async function assembleScan(): Promise<string> {
  const module = (await loadWabt()).parseWat("scan.wat", readFileSync(new URL("scan.wat", folder), "utf8"));
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString("base64");
}

if (process.argv[1] === import.meta.filename) {
  const header = "// Generated from scan.wat by `pnpm --filter @mnemos/core build:scan`.";
  writeFileSync(new URL("scan-wasm.ts", folder), `${header}\nexport const SCAN_WASM =\n  "${await assembleScan()}";\n`);
}
