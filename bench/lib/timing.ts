export interface Latency {
  runs: number;
  medianMs: number;
  p95Ms: number;
  maxMs: number;
}

/** To three significant digits, which is all that a timing is good for. */
export function round(value: number): number {
  return Number(value.toPrecision(3));
}

export function latencyOf(milliseconds: readonly number[]): Latency {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share: number) => round(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  return { runs: sorted.length, medianMs: at(0.5), p95Ms: at(0.95), maxMs: at(1) };
}

/** CPU time counts all of this process's threads, and moves less than wall time on a busy machine. */
export async function timed<Result>(
  work: () => Promise<Result>,
): Promise<{ result: Result; wallMs: number; cpuMs: number }> {
  const cpuBefore = process.cpuUsage();
  const started = performance.now();
  const result = await work();
  const wallMs = performance.now() - started;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { result, wallMs, cpuMs: (user + system) / 1000 };
}

/** The milliseconds that each call took, one call at a time. */
export async function timeEach<Input>(
  inputs: Iterable<Input>,
  call: (input: Input) => Promise<unknown>,
): Promise<number[]> {
  const milliseconds: number[] = [];
  for (const input of inputs) {
    const started = performance.now();
    await call(input);
    milliseconds.push(performance.now() - started);
  }
  return milliseconds;
}

/** The longest time for which `work` kept a 1 ms timer from firing. */
export async function longestStallMs(work: () => Promise<unknown>): Promise<number> {
  let longest = 0;
  let last = performance.now();
  const tick = () => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  };
  const timer = setInterval(tick, 1);
  try {
    await work();
    tick();
  } finally {
    clearInterval(timer);
  }
  return round(longest);
}
