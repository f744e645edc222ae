/** What a call carries besides its messages. */
export interface RunInfo<Context = Record<string, unknown>> {
  context: Context;
  configurable: Record<string, unknown>;
}

/** One fixed user, or a function that finds the user of a call. Default: `context.userId`. */
export type UserIdOption<Context = Record<string, unknown>> = string | ((run: RunInfo<Context>) => string | undefined);

/** A middleware's runtime or a tool's config. */
interface Runtime {
  context?: unknown;
  configurable?: Record<string, unknown>;
}

export function runInfo<Context>(runtime: Runtime): RunInfo<Context> {
  return { context: (runtime.context ?? {}) as Context, configurable: runtime.configurable ?? {} };
}

export function identify<Context>(
  runtime: Runtime,
  option: UserIdOption<Context> | undefined,
): { userId?: string; sessionId?: string } {
  const run = runInfo<Context & { userId?: string }>(runtime);
  // The core refuses an id that is no string, and says why.
  const userId = typeof option === "function" ? option(run) : (option ?? run.context.userId);
  const thread = run.configurable.thread_id;
  return { userId, sessionId: thread == null || thread === "" ? undefined : String(thread) };
}
