import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir, totalmem } from "node:os";
import { join } from "node:path";

export const RESULTS_FOLDER = join(import.meta.dirname, "..", "results");

/** Prints the figures, and writes them with the hardware to bench/results/<name>.json. */
export function writeResults(name: string, results: object): void {
  const hardware = {
    cpu: cpus()[0]?.model ?? "unknown",
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    platform: `${process.platform} ${process.arch}`,
    node: process.version,
    // Well above the benchmark's own processes, it means that the timings were disturbed.
    loadAverage: Number(loadavg()[0]?.toFixed(2)),
  };
  const json = JSON.stringify({ benchmark: name, hardware, results }, null, 2);
  mkdirSync(RESULTS_FOLDER, { recursive: true });
  writeFileSync(join(RESULTS_FOLDER, `${name}.json`), `${json}\n`);
  console.log(json);
}

/** A folder for databases, removed when the process exits. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "mnemos-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
