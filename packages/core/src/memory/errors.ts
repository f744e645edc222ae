/** Stable codes; docs/errors.md gives the cause and remedy of each. */
export type ErrorCode =
  | "INVALID_INPUT"
  | "INVALID_CONFIG"
  | "PERMISSION_DENIED"
  | "NOT_FOUND"
  | "ERASED"
  | "INVALID_STATE"
  | "IDEMPOTENCY_MISMATCH"
  | "CREDENTIAL_REFUSED"
  | "ABORTED"
  | "TIMEOUT"
  | "CLOSED"
  | "LISTENER_FAILED"
  | "UNSUPPORTED_RUNTIME"
  | "MODEL_UNAVAILABLE"
  | "MODEL_FAILED"
  | "EMBEDDER_FAILED"
  | "EMBEDDER_MISMATCH"
  | "NOT_A_STORE"
  | "FORMAT_TOO_NEW"
  | "STALE_REVISION"
  | "STORE_BUSY"
  | "STORE_FULL"
  | "STORE_UNAVAILABLE"
  | "STORE_FAILED"
  | "IMPORT_INVALID"
  | "INTERNAL";

const BRAND = Symbol.for("mnemos.error");

/** Every error that Mnemos raises. The message names the cause and the remedy; `details` holds the facts as data. */
export class MnemosError extends Error {
  override readonly name = "MnemosError";
  readonly code: ErrorCode;
  readonly details: Readonly<Record<string, unknown>>;

  constructor(init: { code: ErrorCode; message: string; details?: Record<string, unknown>; cause?: unknown }) {
    super(init.message, init.cause === undefined ? undefined : { cause: init.cause });
    this.code = init.code;
    this.details = init.details ?? {};
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** By brand, so that `instanceof` also holds across the ESM and CJS copies of this package. */
  static override [Symbol.hasInstance](value: unknown): value is MnemosError {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Passes a `MnemosError` through, and wraps anything else with what was being done. */
export function asMnemosError(error: unknown, code: ErrorCode, doing: string): MnemosError {
  if (error instanceof MnemosError) return error;
  return new MnemosError({ code, message: `${doing}: ${messageOf(error)}`, cause: error });
}

export function abortedError(signal: AbortSignal | undefined, details: Record<string, unknown> = {}): MnemosError {
  const message = "The operation was aborted. What it had already committed is kept.";
  return new MnemosError({ code: "ABORTED", message, details, cause: signal?.reason });
}

export function throwIfAborted(signal: AbortSignal | undefined, details: Record<string, unknown> = {}): void {
  if (signal?.aborted) throw abortedError(signal, details);
}

/** For `catch`: an abort in the middle of a batch says how far the call had got, as one between batches does. */
export function withProgress(error: unknown, progress: Record<string, unknown>): never {
  if (!(error instanceof MnemosError) || error.code !== "ABORTED") throw error;
  throw new MnemosError({ code: "ABORTED", message: error.message, details: progress, cause: error.cause });
}

/** Runs `follow` after a write that took effect, which it may have done although it failed. */
export async function onceCommitted(writing: Promise<unknown>, follow: () => Promise<void>): Promise<void> {
  try {
    await writing;
  } catch (error) {
    if (error instanceof MnemosError && error.details.committed === true) await follow();
    throw error;
  }
  await follow();
}

/** For a step that comes before the caller's own write, whose commit must not be taken for that write's. */
export function failBeforeWriting(error: unknown): never {
  if (!(error instanceof MnemosError)) throw error;
  const { committed, outcome, ...details } = error.details;
  if (committed === undefined && outcome === undefined) throw error;
  const message = `This call changed nothing, because a step before it failed. Try again. That step reported: ${error.message}`;
  throw new MnemosError({ code: error.code, message, details, cause: error });
}
