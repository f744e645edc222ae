// This module lies one folder down in the source as in the build, so both find the built workers. Each path is written
// out in the call that uses it, since Turbopack fails on a worker whose file it cannot see there.
import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";

// The application's own flags, such as --input-type or --inspect, would stop a worker from starting.
const NO_FLAGS = { execArgv: [] };

export function startInferenceThread(): Worker {
  return new Worker(new URL("../dist/inference-worker.js", import.meta.url), NO_FLAGS);
}

export function startInferenceProcess(): ChildProcess {
  return fork(fileURLToPath(new URL("../dist/inference-worker.js", import.meta.url)), {
    ...NO_FLAGS,
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
}

export function startListThread(workerData: unknown): Worker {
  return new Worker(new URL("../dist/list-worker.js", import.meta.url), { ...NO_FLAGS, workerData });
}
