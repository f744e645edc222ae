import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Browser } from "../browser.js";
import { useRevision } from "../hooks/live.js";
import { usePaged } from "../hooks/loading.js";
import type { Place } from "../hooks/place.js";
import { Empty, Problem, Time } from "../parts.js";
import { useSession } from "../session.js";
import type { BrowsePage, Memory } from "../types.js";
import { filtersOf } from "./filters.js";
import { Marks, originOf } from "./marks.js";
import { MemoryDetail } from "./memory-detail.js";
import { Preview } from "./preview.js";

type Listed = Memory & { disputed: boolean };

interface Props {
  userId: string | null;
  place: Place;
}

export function MemoryList({ userId, place }: Props): JSX.Element {
  const { value: revision, error } = useRevision(userId);
  return (
    <>
      <Problem error={error} />
      {revision !== undefined && <List userId={userId} place={place} revision={revision} />}
    </>
  );
}

function List({ userId, place, revision }: Props & { revision: number }): JSX.Element {
  const { api } = useSession();
  const [isUnknown, setUnknown] = useState(false);
  const filters = filtersOf(place);
  const subject = JSON.stringify(filters);
  const found = usePaged<Listed>(subject, revision, async (paging) => {
    const page = await api.post<BrowsePage>("browse", { userId, ...filters, ...paging });
    setUnknown(page.stored === 0);
    const items = page.entries.map(({ memory, disputed }) => ({ ...memory, disputed }));
    return { items, total: page.total, nextCursor: page.nextCursor ?? null };
  });
  if (isUnknown) {
    return userId === null ? (
      <Empty title="No shared memory">What is added here is told about every user.</Empty>
    ) : (
      <Empty title="Unknown user">
        Nothing is stored about “<bdi>{userId}</bdi>”. Check the spelling: ids must match exactly, capitals included.
      </Empty>
    );
  }
  return (
    <>
      {userId !== null && <Preview userId={userId} question={place.ask} revision={revision} />}
      <Browser
        key={subject}
        label="Memories"
        name="memory"
        paged={found}
        row={(memory) => <Row memory={memory} />}
        detail={(chosen) => <MemoryDetail userId={userId} chosen={chosen} revision={revision} />}
        empty={<Empty title="No memories found">Try other words, show everything, or include retired memories.</Empty>}
      />
    </>
  );
}

function Row({ memory }: { memory: Listed }): JSX.Element {
  return (
    <>
      <bdi class={memory.status === "active" ? "line" : "line retired"}>{memory.text}</bdi>
      <span class="facts">
        <Marks memory={memory} disputed={memory.disputed} />
        <span>{originOf(memory)}</span>
        <Time at={memory.at} dateOnly />
      </span>
    </>
  );
}
