import { type ErrorCode, MnemosError } from "@mnemos/core";

const STATUS = {
  INVALID_INPUT: 400,
  CREDENTIAL_REFUSED: 400,
  IMPORT_INVALID: 400,
  FORMAT_TOO_NEW: 400,
  UNAUTHENTICATED: 401,
  PERMISSION_DENIED: 403,
  NOT_FOUND: 404,
  METHOD_NOT_ALLOWED: 405,
  INVALID_STATE: 409,
  IDEMPOTENCY_MISMATCH: 409,
  ERASED: 410,
  BODY_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  RATE_LIMITED: 429,
  // The client has gone, so nobody reads this answer; it is no fault of the server's.
  ABORTED: 499,
  CLOSED: 503,
  TIMEOUT: 503,
  MODEL_UNAVAILABLE: 503,
  STALE_REVISION: 503,
  STORE_BUSY: 503,
  STORE_UNAVAILABLE: 503,
  STORE_FULL: 507,
} as const;

type Code = ErrorCode | keyof typeof STATUS;

/** A request that the HTTP layer turns away before it reaches the hub. */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    message: string,
    readonly details: Record<string, unknown> = {},
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function memoryNotFound(memoryId: string): Refusal {
  const message = `This user has no memory ${JSON.stringify(memoryId)}. Take an id from a recall or a list.`;
  return new Refusal("NOT_FOUND", message, { memoryId });
}

export function asMnemosError(error: unknown): MnemosError {
  if (error instanceof MnemosError) return error;
  const message = `An unexpected error stopped the request: ${error instanceof Error ? error.message : String(error)}`;
  return new MnemosError({ code: "INTERNAL", message, cause: error });
}

export interface FailurePolicy {
  report(error: MnemosError): void;
  /** A server fault's message can name files and database hosts, which only the operator should learn. */
  revealFaults: boolean;
}

export function errorResponse(thrown: unknown, { report, revealFaults }: FailurePolicy): Response {
  const error = thrown instanceof Refusal ? thrown : asMnemosError(thrown);
  const status = (STATUS as Partial<Record<Code, number>>)[error.code] ?? 500;
  // The library calls its last argument `options`; over HTTP those fields are at the top of the body.
  const unprefixed = (text: string): string => text.replace(/^options\./, "");
  const { field } = error.details;
  let body = {
    code: error.code,
    message: unprefixed(error.message),
    details: typeof field === "string" ? { ...error.details, field: unprefixed(field) } : error.details,
  };
  if (status >= 500 && !(error instanceof Refusal)) {
    report(error);
    const message = "The server could not complete the request. Its operator can find the cause in its log.";
    // A client has to know whether its write took effect.
    const { committed, outcome } = error.details;
    if (!revealFaults) body = { code: error.code, message, details: { committed, outcome } };
  }
  const headers = { ...(status === 503 && { "Retry-After": "1" }), ...(error instanceof Refusal && error.headers) };
  return Response.json({ error: body }, { status, headers });
}
