/** What a call carries besides its messages. */
export interface RunInfo {
  context: Record<string, unknown>;
  configurable: Record<string, unknown>;
}

/** One fixed user, or a function that finds the user of a call. Default: `context.userId`. */
export type UserIdOption = string | ((run: RunInfo) => string | undefined);

/** A middleware's runtime or a tool's config. */
interface Runtime {
  context?: unknown;
  configurable?: Record<string, unknown>;
}

export function identify(runtime: Runtime, option: UserIdOption | undefined): { userId?: string; sessionId?: string } {
  const run = { context: (runtime.context ?? {}) as RunInfo["context"], configurable: runtime.configurable ?? {} };
  // The core refuses an id that is no string, and says why.
  const userId = typeof option === "function" ? option(run) : (option ?? (run.context.userId as string | undefined));
  const thread = run.configurable.thread_id;
  return { userId, sessionId: thread == null || thread === "" ? undefined : String(thread) };
}
