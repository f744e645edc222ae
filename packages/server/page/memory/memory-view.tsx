import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../api.js";
import { Browser } from "../browser.js";
import { linkTo, type Place, useLoaded, usePaged } from "../hooks.js";
import { Badge, Empty, Problem, Status, TIER_NAMES, Time } from "../parts.js";
import { useSession } from "../session.js";
import type { Memory, Page, RecallHit } from "../types.js";
import { type Filter, Filters } from "./filters.js";
import { MemoryDetail } from "./memory-detail.js";

type Found = Memory & { disputed?: boolean };

async function find(
  api: Api,
  userId: string,
  { query, tier, withRetired }: Filter,
  cursor?: string,
): Promise<Page<Found>> {
  const fields = { userId, tiers: tier && [tier] };
  if (query.trim() === "") {
    const status = withRetired ? "all" : "active";
    const page = await api.post<{ memories: Memory[]; nextCursor: string | null }>("list", {
      ...fields,
      status,
      cursor,
    });
    return { items: page.memories, nextCursor: page.nextCursor };
  }
  const { hits } = await api.post<{ hits: RecallHit[] }>("recall", {
    ...fields,
    query,
    includeHistory: withRetired,
    limit: 30,
  });
  return { items: hits.map(({ memory, disputed }) => ({ ...memory, disputed })), nextCursor: null };
}

export function MemoryView({ place }: { place: Place }): JSX.Element {
  const { api, mayReview, revision } = useSession();
  const [filter, setFilter] = useState<Filter>({ query: "", tier: undefined, withRetired: false });
  const users = useLoaded("users", revision, async () =>
    mayReview ? (await api.post<{ userIds: string[] }>("users/list", { limit: 1_000 })).userIds : [],
  );
  const userId = place.user ?? users.value?.[0];
  const subject = JSON.stringify([userId, filter]);
  // A search counts as a recall, so it is not repeated behind the reader's back.
  const found = usePaged<Found>(subject, filter.query ? 0 : revision, async (cursor) =>
    userId === undefined ? { items: [], nextCursor: null } : find(api, userId, filter, cursor),
  );
  return (
    <>
      <div class="heading">
        <h1>Memory</h1>
        <p>What agents know about a user, shared memory included.</p>
      </div>
      <Filters
        userId={userId}
        userIds={users.value ?? []}
        onUser={(user) => location.assign(linkTo({ ...place, user }))}
        filter={filter}
        onFilter={(change) => setFilter((old) => ({ ...old, ...change }))}
      />
      <Problem error={users.error} />
      {userId === undefined ? (
        users.value && <Empty title="Choose a user">Enter a user's id to see their memory.</Empty>
      ) : (
        <Browser
          key={subject}
          label="Memories"
          paged={found}
          row={(memory) => <Row memory={memory} />}
          detail={(memory) => <MemoryDetail userId={userId} memory={memory} />}
          empty={<Empty title="No memories found">Try other words or another tier, or include retired memories.</Empty>}
        />
      )}
    </>
  );
}

function Row({ memory }: { memory: Found }): JSX.Element {
  return (
    <>
      <bdi class={memory.status === "active" ? "line" : "line retired"}>{memory.text}</bdi>
      <span class="facts">
        {memory.disputed && <Badge tone="warn">Disputed</Badge>}
        {(memory.status !== "active" || memory.outdated) && <Status memory={memory} />}
        <span>{TIER_NAMES[memory.tier]}</span>
        {memory.userId === null && <span>Shared</span>}
        <Time at={memory.at} dateOnly />
      </span>
    </>
  );
}
