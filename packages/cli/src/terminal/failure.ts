import { type ErrorCode, MnemosError } from "@mnemos/core";
import { inertJson, plain } from "./text.js";

export const EXIT = { failed: 1, usage: 2, interrupted: 130 } as const;

const MISTAKES: ErrorCode[] = ["INVALID_INPUT", "INVALID_CONFIG", "IMPORT_INVALID", "CREDENTIAL_REFUSED"];

/** Writes one line to stderr, and returns the exit code. `MNEMOS_DEBUG=1` adds the stack. */
export function reportFailure(thrown: unknown, asJson: boolean): number {
  const { code, message, details } =
    thrown instanceof MnemosError
      ? thrown
      : { code: "INTERNAL" as const, message: thrown instanceof Error ? thrown.message : String(thrown), details: {} };
  // The library calls its last argument `options`, which means nothing on a command line.
  const text = message.replace(/^options\./, "");
  const line = asJson
    ? inertJson(JSON.stringify({ error: { code, message: text, details } }))
    : `mnemos: ${plain(text)} [${code}]`;
  process.stderr.write(`${line}\n`);
  if (process.env.MNEMOS_DEBUG) console.error(thrown);
  if (code === "ABORTED") return EXIT.interrupted;
  return MISTAKES.includes(code) ? EXIT.usage : EXIT.failed;
}
