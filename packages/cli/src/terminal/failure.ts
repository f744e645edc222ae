import { type ErrorCode, MnemosError } from "@mnemos/core";
import { inertJson, plain } from "./text.js";

export const EXIT = { failed: 1, usage: 2, interrupted: 130 } as const;

const MISTAKES: ErrorCode[] = ["INVALID_INPUT", "INVALID_CONFIG", "IMPORT_INVALID", "CREDENTIAL_REFUSED"];

/** The library's names for the fields whose flag is not simply the same words. */
const FLAG_NAMES: Record<string, string> = {
  agentId: "agent",
  sessionId: "session",
  tags: "tag",
  userId: "user",
  workspaceId: "workspace",
};

type Rewording = [inLibrary: RegExp, inCommand: string];
const CREDENTIALS: Rewording = [/set allowCredentials: true/, "add --allow-credentials"];

/** Remedies that the library words for code. A test provokes each, and fails if the library's words change. */
const REMEDIES: Partial<Record<ErrorCode, Rewording[]>> = {
  INVALID_INPUT: [[/give a Date or ISO 8601/, "give ISO 8601"]],
  CREDENTIAL_REFUSED: [CREDENTIALS],
  IMPORT_INVALID: [
    CREDENTIALS,
    [/Set dateOrder to/, "Set --date-order to"],
    [/set allowPartial: true/, "add --allow-partial"],
    [/Set userId\./, "Give --user."],
    [/set userId or shared/, "give --user or --shared"],
  ],
  EMBEDDER_MISMATCH: [[/call (hub\.)?reembed\(\)/, 'run "mnemos reembed"']],
};

function inCommandTerms({ code, message, details: { field } }: MnemosError): string {
  const text = (REMEDIES[code] ?? []).reduce((words, rewording) => words.replace(...rewording), message);
  if (typeof field !== "string" || !text.startsWith(`${field} `)) return text;
  const name = /^options\.(\w+)/.exec(field)?.[1];
  if (name === undefined) return text;
  return `--${FLAG_NAMES[name] ?? name.replace(/[A-Z]/g, "-$&").toLowerCase()}${text.slice(field.length)}`;
}

/** Writes one line to stderr, and returns the exit code. `MNEMOS_DEBUG=1` adds the stack. */
export function reportFailure(thrown: unknown, asJson: boolean): number {
  const error =
    thrown instanceof MnemosError
      ? thrown
      : new MnemosError({ code: "INTERNAL", message: thrown instanceof Error ? thrown.message : String(thrown) });
  const { code, details } = error;
  const text = inCommandTerms(error);
  const line = asJson
    ? inertJson(JSON.stringify({ error: { code, message: text, details } }))
    : `mnemos: ${plain(text)} [${code}]`;
  process.stderr.write(`${line}\n`);
  if (process.env.MNEMOS_DEBUG) console.error(thrown);
  if (code === "ABORTED") return EXIT.interrupted;
  return MISTAKES.includes(code) ? EXIT.usage : EXIT.failed;
}
