import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { temporaryFolder } from "../stores/backends.ts";
import { KINDS } from "./inputs.ts";

const SEED = process.env.MNEMOS_TEST_SEED ?? "1";
const RUNS = Number(process.env.MNEMOS_TEST_RUNS ?? 100);
const HEAP_MEGABYTES = 384;
const HUNG_AFTER_MS = 60_000 + 500 * RUNS;

it.each(KINDS)(
  "takes or clearly refuses each mangled %s, in bounded time and memory",
  async (kind) => {
    const current = join(temporaryFolder(), "input.json");
    const command = [`--max-old-space-size=${HEAP_MEGABYTES}`, join(import.meta.dirname, "target.ts")];
    const { stdout } = await promisify(execFile)(process.execPath, [...command, kind, SEED, `${RUNS}`, current], {
      timeout: HUNG_AFTER_MS,
      killSignal: "SIGKILL",
    }).catch((cause) => {
      const input = existsSync(current) ? readFileSync(current, "utf8").slice(0, 2_000) : "no input";
      throw new Error(`The process hung, ran out of memory or crashed on ${input}`, { cause });
    });
    const { faults, accepted } = JSON.parse(stdout);
    expect(faults).toEqual([]);
    expect(accepted).toBeGreaterThan(RUNS / 10);
  },
  2 * HUNG_AFTER_MS,
);
