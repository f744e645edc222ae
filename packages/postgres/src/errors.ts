import { type ErrorCode, MnemosError } from "@mnemos/core";

/** How far a call had got: a failure while `committing` may have come after the commit itself. */
export type Stage = "connecting" | "working" | "committing";

interface Failure {
  message: string;
  /** A SQLSTATE, or a code of Node's such as `ECONNRESET`. */
  code?: string;
  /** Present when the server sent the error. */
  severity?: string;
  detail?: string;
  errors?: Failure[];
}

/** By SQLSTATE or its class; the first match counts. */
const DIAGNOSES: [states: RegExp, code: ErrorCode, remedy: string][] = [
  [/^53100/, "STORE_FULL", "Free or add disk space on the database server, then try again."],
  [/^53300/, "STORE_BUSY", "Use smaller pools or a pooler, or raise max_connections."],
  [/^(55P03|57014|40001|40P01)/, "STORE_BUSY", "Other work is holding it up. Try again."],
  [/^(28|3D000)/, "INVALID_CONFIG", "Check the user, password and database of the connection."],
  [/^42501/, "INVALID_CONFIG", "Grant the privilege, or open the store once as a role that has it."],
  [/^XX00[12]/, "STORE_FAILED", "The database is damaged. Restore it from a backup or an export."],
  [/^25006/, "STORE_UNAVAILABLE", "Connect to the primary server, not to a read-only one."],
  [/^(08|57P)/, "STORE_UNAVAILABLE", "Try again once the server is back."],
];

/** By Node's code for a failed TLS handshake, or by the driver's or the server's words; the first match counts. */
const HANDSHAKES: [sign: RegExp, remedy: string][] = [
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID) /,
    "The server's certificate is out of date. Renew it, or check this machine's clock.",
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID /, "The server's certificate is for another host. Connect by a name that it lists."],
  [
    /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_(GET|VERIFY)_|CERT_|INVALID_(CA|PURPOSE))/,
    "The server's certificate is not trusted, and pg treats sslmode=require as verify-full. Add sslrootcert=<the file " +
      "of the authority that signed it> to the URL, or use sslmode=no-verify to encrypt without checking.",
  ],
  [/does not support SSL/, "Turn on TLS on the server, or take sslmode out of the URL."],
  [
    /^28000 .*(no encryption|SSL off)/,
    "The server may accept only TLS. Add sslmode=verify-full to the URL, or allow this client in pg_hba.conf.",
  ],
  [/^ERR_(SSL|TLS|OSSL)_/, "The TLS handshake failed. Check sslmode, sslcert and sslkey in the URL."],
  [/^(ENOENT|EACCES|EISDIR) .* (open|read)\b/, "Check the files that sslrootcert, sslcert and sslkey name."],
  [/client password must be a/, "The server asks for a password. Give one in the URL."],
];

const UNKNOWN_OUTCOME =
  "The outcome of this write is unknown: it was applied either whole or not at all. " +
  "Repeat it, with the same idempotencyKey if it had one.";

export function embedderMismatch(stored: string, given: string): MnemosError {
  return new MnemosError({
    code: "EMBEDDER_MISMATCH",
    message: `This store's vectors are from "${stored}", not "${given}". Use that embedder or call reembed().`,
    details: { stored, given },
  });
}

export function formatTooNew(details: { schema: string; found: number; supported: number }): MnemosError {
  const { schema, found, supported } = details;
  const message = `Schema "${schema}" is in format ${found}, and this version reads up to ${supported}. Upgrade @mnemos/postgres.`;
  return new MnemosError({ code: "FORMAT_TOO_NEW", message, details });
}

/** The server rolled the work back only because of other work, so it can be run again as it is. */
export function lostRace(error: unknown): boolean {
  return error instanceof MnemosError && ["40001", "40P01"].includes(String(error.details.sqlState));
}

export function translate(error: unknown, stage: Stage): MnemosError {
  if (error instanceof MnemosError) return error;
  const failure: Failure = error instanceof Error ? error : { message: String(error) };
  const sqlState = failure.severity === undefined ? undefined : failure.code;
  const raised = raisedByCommit(sqlState, failure.detail);
  if (raised) return raised;

  const [code, remedy] = diagnose(sqlState, failure);
  const cutOff = sqlState === undefined || /^(08|57P)/.test(sqlState) || /^(FATAL|PANIC)$/.test(failure.severity ?? "");
  const unknown = stage === "committing" && cutOff;
  const doing = stage === "connecting" ? "Could not connect to PostgreSQL" : "PostgreSQL failed";
  // Node reports a host with several addresses as an AggregateError with no message.
  const reason = failure.message || failure.errors?.map(({ message }) => message).join("; ");
  return new MnemosError({
    code,
    message: `${doing}: ${reason}. ${remedy}${unknown ? ` ${UNKNOWN_OUTCOME}` : ""}`,
    details: { ...(sqlState && { sqlState }), ...(unknown && { outcome: "unknown" }) },
    cause: error,
  });
}

function diagnose(sqlState: string | undefined, failure: Failure): [ErrorCode, string] {
  if (failure.code === "ERR_INVALID_URL") {
    return ["INVALID_CONFIG", "Check connectionString, and percent-encode any special characters in its password."];
  }
  if (failure.message === "timeout exceeded when trying to connect") {
    return [
      "STORE_BUSY",
      "Every connection of the pool stayed in use. Make fewer calls at once, or pass a larger pool.",
    ];
  }
  const handshake = HANDSHAKES.find(([sign]) => sign.test(`${failure.code} ${failure.message}`));
  if (handshake) return ["INVALID_CONFIG", handshake[1]];
  if (sqlState === undefined)
    return ["STORE_UNAVAILABLE", "Check that the server is up and reachable, then try again."];
  const found = DIAGNOSES.find(([states]) => states.test(sqlState));
  return found ? [found[1], found[2]] : ["STORE_FAILED", "The server's log may say more."];
}

/** The refusals of the `commit_scope` function. */
function raisedByCommit(sqlState: string | undefined, detail = "{}"): MnemosError | undefined {
  if (sqlState === "MN001") {
    const message = "Another writer changed this scope first, and nothing was written. Read it again and retry.";
    return new MnemosError({ code: "STALE_REVISION", message, details: JSON.parse(detail) });
  }
  if (sqlState === "MN003") return formatTooNew(JSON.parse(detail));
  if (sqlState !== "MN002") return undefined;
  const { stored, given } = JSON.parse(detail);
  return embedderMismatch(stored, given);
}
