import type { Call, Outcome, Request } from "./attributes.js";
import type { Tracing } from "./tracing.js";

/** How each of a class's methods appears in a trace. */
export type Spans<Target> = {
  [Name in keyof Target]?: Target[Name] extends (...args: infer Args) => Promise<infer Result>
    ? { operation: string; request?: (...args: Args) => Request; outcome?: (result: Result) => Outcome }
    : never;
};

interface AnySpan {
  operation: string;
  request?: (...args: unknown[]) => Request;
  outcome?: (result: unknown) => Outcome;
}

export interface Caller extends Pick<Call, "workspaceId" | "agentId"> {
  tracing: Tracing;
}

/** Wraps whole methods, so that a call refused for its input or its permissions has a span too. */
export function instrument<Target extends object>(
  target: Target,
  spans: Spans<Target>,
  callerOf: (self: Target) => Caller,
  prefix = "",
): void {
  for (const [name, { operation, request, outcome = () => ({}) }] of Object.entries(spans) as [string, AnySpan][]) {
    const method = Reflect.get(target, name) as (...args: unknown[]) => Promise<unknown>;
    async function traced(this: Target, ...args: unknown[]): Promise<unknown> {
      const { tracing, workspaceId, agentId } = callerOf(this);
      const call = { ...request?.(...args), operation, method: prefix + name, workspaceId, agentId };
      return tracing.span(call, () => method.apply(this, args), outcome);
    }
    Object.defineProperty(traced, "name", { value: name });
    Object.defineProperty(target, name, { value: traced, writable: true, configurable: true });
  }
}
