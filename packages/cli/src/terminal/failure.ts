import { type ErrorCode, MnemosError } from "@mnemos/core";
import { inertJson, plain } from "./text.js";

export const EXIT = { failed: 1, usage: 2, interrupted: 130 } as const;

const MISTAKES: ErrorCode[] = ["INVALID_INPUT", "INVALID_CONFIG", "IMPORT_INVALID", "CREDENTIAL_REFUSED"];

const FLAG_NAMES: Record<string, string> = {
  agentId: "agent",
  sessionId: "session",
  tags: "tag",
  userId: "user",
  workspaceId: "workspace",
};

/** The library words its remedies for code; here they must name flags and commands. */
function inCommandTerms(message: string): string {
  const flag = (name: string): string => `--${FLAG_NAMES[name] ?? name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  return message
    .replace(/^options\.(\w+)/, (_all, name: string) => flag(name))
    .replace("allowCredentials: true", "--allow-credentials")
    .replace(/\bdateOrder\b/g, flag)
    .replace("set userId or shared", "give --user or --shared")
    .replace("call hub.reembed()", 'run "mnemos reembed"');
}

/** Writes one line to stderr, and returns the exit code. `MNEMOS_DEBUG=1` adds the stack. */
export function reportFailure(thrown: unknown, asJson: boolean): number {
  const { code, message, details } =
    thrown instanceof MnemosError
      ? thrown
      : { code: "INTERNAL" as const, message: thrown instanceof Error ? thrown.message : String(thrown), details: {} };
  const text = inCommandTerms(message);
  const line = asJson
    ? inertJson(JSON.stringify({ error: { code, message: text, details } }))
    : `mnemos: ${plain(text)} [${code}]`;
  process.stderr.write(`${line}\n`);
  if (process.env.MNEMOS_DEBUG) console.error(thrown);
  if (code === "ABORTED") return EXIT.interrupted;
  return MISTAKES.includes(code) ? EXIT.usage : EXIT.failed;
}
