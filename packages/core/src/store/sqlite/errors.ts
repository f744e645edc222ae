import { type ErrorCode, MnemosError, messageOf } from "../../memory/errors.js";

const FAILURES: [cause: RegExp, code: ErrorCode, problem: string, remedy: string][] = [
  [/^SQLITE_NOTADB/, "NOT_A_STORE", "is not a Mnemos store", "It was left untouched. Choose another path."],
  [
    /^SQLITE_(BUSY|LOCKED|PROTOCOL)/,
    "STORE_BUSY",
    "stayed locked by another connection",
    "Nothing was written. End that connection's transaction or raise busyTimeoutMs, and try again.",
  ],
  [
    /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/,
    "STORE_FULL",
    "has no room to grow",
    "Nothing was written. Free some disk space and try again.",
  ],
  [
    // SQLite reports a quota or a file size limit as a failed write, not as a full disk.
    /^SQLITE_IOERR_WRITE/,
    "STORE_FULL",
    "could not be written to",
    "Nothing was written. Check the disk's free space, quota, file size limit and health, and try again.",
  ],
  [
    /^(SQLITE_(CANTOPEN|READONLY|PERM|IOERR)|E[A-Z]+$)/,
    "STORE_UNAVAILABLE",
    "cannot be read or written",
    "Check that the path names a file on a local disk, and that this process may write to it and to its folder.",
  ],
  [/^SQLITE_CORRUPT/, "STORE_FAILED", "is damaged", "Restore it from a backup or an export."],
];

export function codeOf(error: unknown): string {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : "";
}

export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|PROTOCOL)/.test(codeOf(error));
}

export function storeError(error: unknown, path: string): MnemosError {
  if (error instanceof MnemosError) return error;
  // Every row was written as JSON, so one that is not has been damaged since.
  const isGarbled = error instanceof SyntaxError || messageOf(error) === "malformed JSON";
  const known = FAILURES.find(([cause]) => cause.test(isGarbled ? "SQLITE_CORRUPT" : codeOf(error)));
  // The parser's message quotes the row.
  const reason = isGarbled ? "a row is not valid JSON" : messageOf(error);
  const [, code, problem, remedy] = known ?? [null, "STORE_FAILED", "failed", "Nothing was written."];
  const message = `The SQLite file "${path}" ${problem} (${reason}). ${remedy}`;
  return new MnemosError({ code, message, details: { path }, cause: error });
}

export function notAStore(path: string): MnemosError {
  const message = `The file "${path}" is not a Mnemos store. It was left untouched. Choose another path.`;
  return new MnemosError({ code: "NOT_A_STORE", message, details: { path } });
}

export function formatTooNew(path: string, found: number, supported: number): MnemosError {
  const message = `The store "${path}" has format ${found}, and this version of Mnemos reads up to format ${supported}. It was left untouched. Upgrade @mnemos/core.`;
  return new MnemosError({ code: "FORMAT_TOO_NEW", message, details: { path, found, supported } });
}

export function notOpen(path: string): MnemosError {
  return new MnemosError({ code: "CLOSED", message: `The store "${path}" is not open. Call open() first.` });
}

export function embedderMismatch(stored: string, given: string): MnemosError {
  const message = `This store's vectors were made by "${stored}", not "${given}". Use that embedder, or move the store to another with reembed().`;
  return new MnemosError({ code: "EMBEDDER_MISMATCH", message, details: { stored, given } });
}

export function wrongDimensions(stored: number, given: number): MnemosError {
  const message = `This store's vectors have ${stored} dimensions, not ${given}. Use its embedder, or move the store to another with reembed().`;
  return new MnemosError({ code: "EMBEDDER_MISMATCH", message, details: { stored, given } });
}
