import type { Attributes } from "@opentelemetry/api";
import type { Conflict } from "../memory/conflict.js";
import { redactCredentials } from "../privacy/credentials.js";

/** A trace has no use for a pasted document, and a collector refuses a span that is too large. */
const LONGEST_TEXT = 2_000;
const MOST_RECORDS = 100;

/** The arguments are not yet validated, so they may be anything. */
export interface Request {
  userId?: unknown;
  recordId?: unknown;
  query?: unknown;
  /** How many records a write attempts. */
  count?: number;
}

export interface Call extends Request {
  operation: string;
  method: string;
  workspaceId: string;
  agentId?: string;
}

export interface Outcome {
  recordId?: string;
  /** Default: the number of `records`. */
  count?: number;
  records?: { id?: string; content: string; score?: number }[];
}

const given = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

function quoted(value: unknown): string | undefined {
  // Cut twice, so that no credential is cut in half before it is recognised, and no huge text is searched.
  const text = given(value)?.slice(0, 4 * LONGEST_TEXT);
  return text && redactCredentials(text).slice(0, LONGEST_TEXT).toWellFormed();
}

const defined = (attributes: Attributes): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== undefined));

export function requestAttributes(call: Call, withContent: boolean): Attributes {
  return defined({
    "gen_ai.operation.name": call.operation,
    "gen_ai.memory.store.id": call.workspaceId,
    // A caller who swaps two arguments has put text here.
    "gen_ai.memory.record.id": given(call.recordId)?.match(/^mem_[0-9a-f]{32}$/)?.[0],
    "gen_ai.memory.record.count": call.count,
    "mnemos.method": call.method,
    "mnemos.agent.id": call.agentId,
    ...(withContent && { "user.id": quoted(call.userId), "gen_ai.memory.query.text": quoted(call.query) }),
  });
}

export function resultAttributes(call: Call, { recordId, records, count }: Outcome, withContent: boolean): Attributes {
  const shown = withContent ? records?.slice(0, MOST_RECORDS) : undefined;
  return defined({
    "gen_ai.memory.record.id": recordId,
    "gen_ai.memory.record.count": call.count ?? count ?? records?.length,
    "gen_ai.memory.records": shown && JSON.stringify(shown.map((each) => ({ ...each, content: quoted(each.content) }))),
  });
}

export function conflictAttributes(conflict: Conflict, withContent: boolean): Attributes {
  const { id, type, strategy, state, confidence, older, newer } = conflict;
  const fields = {
    ...{ id, type, strategy, state, confidence, "older.id": older.id, "newer.id": newer.id },
    ...(withContent && { "older.text": quoted(older.text), "newer.text": quoted(newer.text) }),
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [`mnemos.conflict.${name}`, value]));
}
