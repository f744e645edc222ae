// This module lies one folder down in the source as in the build, so both find the built workers, and so do file tracers.
import { fileURLToPath } from "node:url";

/** The application's own flags, such as --input-type or --inspect, would stop a worker from starting. */
export const NO_FLAGS = { execArgv: [] };

export function inferenceWorkerFile(): string {
  return fileURLToPath(new URL("../dist/inference-worker.js", import.meta.url));
}

export function listWorkerFile(): string {
  return fileURLToPath(new URL("../dist/list-worker.js", import.meta.url));
}
