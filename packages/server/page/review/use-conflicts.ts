import type { Api } from "../api.js";
import { type Paged, usePaged } from "../hooks/loading.js";
import type { Session } from "../session.js";
import type { Conflict, Page } from "../types.js";
import type { Decisions } from "./use-decisions.js";

export async function searchConflicts(api: Api, fields: object): Promise<Page<Conflict>> {
  type Answer = Omit<Page<Conflict>, "items"> & { conflicts: Conflict[] };
  const { conflicts, ...page } = await api.post<Answer>("conflicts/search", fields);
  return { items: conflicts, ...page };
}

/** What was just decided here shows at once, before the list has loaded again. */
export function useConflicts(
  { api, may, revision }: Session,
  decisions: Decisions,
  search: Partial<Record<"state" | "order" | "query" | "userId" | "type", string>>,
): Paged<Conflict> {
  const paged = usePaged(JSON.stringify([search, may("review")]), revision, async (paging) =>
    may("review") ? searchConflicts(api, { ...search, ...paging }) : { items: [], total: 0, nextCursor: null },
  );
  const items = paged.items?.map(decisions.freshest).filter(({ state }) => state === (search.state ?? state));
  return { ...paged, items, total: paged.total - (paged.items?.length ?? 0) + (items?.length ?? 0) };
}
