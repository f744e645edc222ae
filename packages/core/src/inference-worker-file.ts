import { fileURLToPath } from "node:url";

/** This module lies one folder down in the source as in the build, so both find the built worker, and so do file tracers. */
export function inferenceWorkerFile(): string {
  return fileURLToPath(new URL("../dist/inference-worker.js", import.meta.url));
}
