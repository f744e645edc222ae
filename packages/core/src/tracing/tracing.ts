// Spans by OpenTelemetry's GenAI conventions for memory. docs/tracing.md lists them.
import { AsyncLocalStorage } from "node:async_hooks";
import { createRequire } from "node:module";
import type * as otel from "@opentelemetry/api";
import type { Conflict } from "../memory/conflict.js";
import { MnemosError, messageOf } from "../memory/errors.js";
import type { TracingOptions } from "../options.js";
import { redactCredentials } from "../privacy/credentials.js";
import { type Call, conflictAttributes, type Outcome, requestAttributes, resultAttributes } from "./attributes.js";

const API = "@opentelemetry/api";
let loaded: { api?: typeof otel } | undefined;

function loadApi(): typeof otel | undefined {
  if (loaded) return loaded.api;
  try {
    loaded = { api: createRequire(import.meta.url)(API) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
    loaded = {};
  }
  return loaded.api;
}

/** One hub's tracing. With no API installed, or no SDK registered, a call runs as it is. */
export class Tracing {
  readonly #isOn: boolean;
  readonly #withContent: boolean;
  // Our own, since an application may have registered no context manager.
  readonly #current = new AsyncLocalStorage<otel.Span>();

  constructor(options: TracingOptions | boolean | undefined) {
    this.#isOn = options !== false;
    this.#withContent = typeof options === "object" && options.content === true;
    if (options && !loadApi()) {
      const message = `options.tracing needs the package ${API}. Install it, or leave the option out.`;
      throw new MnemosError({ code: "INVALID_CONFIG", message, details: { field: "options.tracing" } });
    }
  }

  async span<Result>(call: Call, run: () => Promise<Result>, describe: (result: Result) => Outcome): Promise<Result> {
    const api = this.#isOn && loadApi();
    if (!api) return run();
    const tracer = api.trace.getTracer("mnemos");
    // The API hands out a proxy only until an SDK is registered.
    if (tracer instanceof api.ProxyTracer) return run();
    const options = { kind: api.SpanKind.INTERNAL, attributes: requestAttributes(call, this.#withContent) };
    return tracer.startActiveSpan(call.operation, options, async (span) => {
      try {
        if (!span.isRecording()) return await run();
        const result = await this.#current.run(span, run);
        span.setAttributes(resultAttributes(call, describe(result), this.#withContent));
        return result;
      } catch (error) {
        span.setAttribute("error.type", error instanceof MnemosError ? error.code : "_OTHER");
        // A message may quote what it refuses.
        const message = this.#withContent ? redactCredentials(messageOf(error)) : undefined;
        span.setStatus({ code: api.SpanStatusCode.ERROR, message });
        throw error;
      } finally {
        span.end();
      }
    });
  }

  /** Adds a committed conflict to the span of the call that caused it, unless that call has already returned. */
  noteConflict(conflict: Conflict): void {
    const span = this.#current.getStore();
    if (span?.isRecording()) span.addEvent("mnemos.conflict", conflictAttributes(conflict, this.#withContent));
  }
}
