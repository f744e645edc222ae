import type { HubContext } from "../context.js";
import type { RecallOptions } from "../memory/api.js";
import { MnemosError } from "../memory/errors.js";
import type { Scope } from "../memory/records.js";
import { visibleScopes } from "../memory/scopes.js";
import type { MemoryFilter } from "../store/filter.js";

/** Validated options. */
export interface RecallRequest extends Omit<RecallOptions, "asOf"> {
  asOf?: string;
  /** A person is looking, and no agent is told. */
  isPreview?: boolean;
}

export interface PromptRequest extends RecallRequest {
  maxTokens?: number;
  recentFacts?: number;
  nearestFacts?: number;
}

const QUERY_END_LENGTH = 500;
const DEFAULT_LIMIT = 15;
const DEFAULT_HOPS = 4;

/** One query, with its defaults applied and its vector made. */
export interface Search {
  context: HubContext;
  scopes: readonly Scope[];
  query: string;
  vector: Float32Array;
  now: string;
  /** What may be returned. */
  filter: MemoryFilter;
  /** Whether that is only what holds now. */
  current: boolean;
  limit: number;
  hops: number;
  request: RecallRequest;
}

/** A whole chat turn may be the query. What it asks stands at one end, and pasted material in between. */
function abridge(text: string): string {
  if (text.length <= 2 * QUERY_END_LENGTH) return text;
  return `${text.slice(0, QUERY_END_LENGTH)}\n${text.slice(-QUERY_END_LENGTH)}`.toWellFormed();
}

export async function prepareSearch(
  context: HubContext,
  userId: string,
  text: string,
  request: RecallRequest,
): Promise<Search> {
  const query = abridge(text);
  const [vector] = await context.embed([query]);
  if (!vector) throw new MnemosError({ code: "INTERNAL", message: "The query was not embedded. Please report this." });
  const now = context.now();
  return {
    context,
    now,
    scopes: visibleScopes(context.workspaceId, userId),
    query,
    vector,
    filter: { ...labelFilter(request), ...timeFilter(request, now) },
    current: request.asOf === undefined && !request.includeHistory,
    limit: request.limit ?? DEFAULT_LIMIT,
    hops: request.hops ?? DEFAULT_HOPS,
    request,
  };
}

/** The caller's filters, whatever a memory's standing. */
export function labelFilter(request: RecallRequest): MemoryFilter {
  const { tiers, category, tags, agentId, sessionId, metadata, pinned, roles = ["user"] } = request;
  return { kinds: ["statement", "turn"], roles, tiers, category, tags, agentId, sessionId, metadata, pinned };
}

function timeFilter({ asOf, includeHistory }: RecallRequest, now: string): MemoryFilter {
  if (asOf !== undefined) return { mistaken: false, heldAt: asOf, unexpiredAt: asOf };
  if (includeHistory) return { mistaken: false };
  return { statuses: ["active"], outdated: false, unexpiredAt: now };
}
