import type { MemoryFilter, Page, Scope } from "@mnemos/core/store";
import { keyOf, labelsOfFilter, userKeyOf } from "./encoding.js";
import { allOf, anyOf, given, type Sql, sql } from "./sql.js";

export function inScope({ workspaceId, userId }: Scope): Sql {
  return sql`(workspace_key = ${keyOf(workspaceId)} and user_key = ${userKeyOf(userId)})`;
}

export function inScopes(scopes: readonly Scope[]): Sql {
  const workspaces = [...Map.groupBy(scopes, (scope) => scope.workspaceId)];
  return anyOf(
    workspaces.map(([workspaceId, members]) => {
      const userKeys = members.map((scope) => userKeyOf(scope.userId));
      return sql`(workspace_key = ${keyOf(workspaceId)} and user_key = any(${userKeys}))`;
    }),
  );
}

export function afterId(page: Page | undefined, descending = false): Sql[] {
  return given(page?.afterId, (id) => (descending ? sql`id < ${id}` : sql`id > ${id}`));
}

/** `matchesFilter`, as a condition on a row of `memories`. */
export function matching(filter: MemoryFilter): Sql {
  const labels = labelsOfFilter(filter);
  return allOf([
    ...given(filter.statuses, (statuses) => sql`status = any(${statuses})`),
    ...given(filter.tiers, (tiers) => sql`tier = any(${tiers})`),
    ...given(filter.kinds, (kinds) => sql`kind = any(${kinds})`),
    ...given(filter.roles, (roles) => sql`(role is null or role = any(${roles}))`),
    ...given(filter.outdated, (outdated) => sql`outdated = ${outdated}`),
    ...given(filter.mistaken, (mistaken) => sql`mistaken = ${mistaken}`),
    ...given(filter.changedAfterRevision, (revision) => sql`revision > ${revision}`),
    ...given(filter.unexpiredAt, (time) => sql`(expires_at is null or expires_at > ${time})`),
    ...given(filter.expiredAt, (time) => sql`expires_at <= ${time}`),
    ...given(filter.heldAt, (time) => sql`valid_from <= ${time} and (valid_to is null or valid_to > ${time})`),
    ...given(filter.relevantAfter, (time) => sql`(status = 'active' or said_at > ${time} or valid_to > ${time})`),
    ...(filter.pinned === false ? [sql`not labels @> ${labelsOfFilter({ pinned: true })}`] : []),
    ...(labels.length > 0 ? [sql`labels @> ${labels}`] : []),
  ]);
}
