import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { hasCode } from "../api.js";
import type { Chosen } from "../browser.js";
import { useLoaded } from "../hooks/loading.js";
import { moveTo } from "../hooks/place.js";
import { Banner, Problem, TIER_NAMES, Time } from "../parts.js";
import { useSession } from "../session.js";
import type { Memory, Trace } from "../types.js";
import { CorrectForm } from "./forms.js";
import { Marks, originOf } from "./marks.js";
import { isWithheld, Provenance } from "./provenance.js";
import { useChanges } from "./use-changes.js";

interface Props {
  userId: string | null;
  chosen: Chosen<Memory & { disputed: boolean }>;
  revision: number;
}

export function MemoryDetail({ userId, chosen: { id, item, nextId }, revision }: Props): JSX.Element {
  const { api } = useSession();
  const { value: trace, error } = useLoaded(id, revision, () => api.post<Trace>("trace", { userId, memoryId: id }));
  if (hasCode(error, "NOT_FOUND")) {
    const close = (
      <button type="button" class="button" onClick={() => moveTo({ memory: nextId })}>
        Close
      </button>
    );
    return <Banner action={close}>This memory is no longer here. It has been forgotten.</Banner>;
  }
  const memory = trace?.memory ?? item;
  if (!memory) return <Problem error={error} />;
  return (
    <>
      <p class="facts">
        <Marks
          memory={memory}
          disputed={Boolean((trace ?? item)?.disputed)}
          isWithheld={isWithheld(memory, trace?.timeline)}
        />
        <span>{originOf(memory)}</span>
        <Time at={memory.at} />
      </p>
      <blockquote dir="auto" class="subject">
        {memory.text}
      </blockquote>
      <Actions memory={memory} nextId={nextId} />
      <Problem error={error} />
      {trace && <Provenance trace={trace} />}
      <Particulars memory={memory} />
    </>
  );
}

function Actions({ memory, nextId }: { memory: Memory; nextId: string | undefined }): JSX.Element | null {
  const { may } = useSession();
  const { setPinned, forget } = useChanges();
  const [isCorrecting, setCorrecting] = useState(false);
  if (!may("write") || (memory.userId === null && !may("share"))) return null;
  return (
    <div class="buttons">
      {memory.status === "active" && memory.kind === "statement" && (
        <>
          <button type="button" class="button" onClick={() => setCorrecting(true)}>
            Correct
          </button>
          <button type="button" class="button" onClick={() => setPinned(memory, !memory.pinned)}>
            {memory.pinned ? "Unpin" : "Pin"}
          </button>
        </>
      )}
      <button type="button" class="button risky" onClick={() => forget(memory, nextId)}>
        Forget
      </button>
      {isCorrecting && <CorrectForm memory={memory} onClose={() => setCorrecting(false)} />}
    </div>
  );
}

function Particulars({ memory }: { memory: Memory }): JSX.Element {
  const { claim, metadata } = memory;
  const details = {
    "Kept in": TIER_NAMES[memory.tier] + (memory.userId === null ? ", shared with every user" : ""),
    "Read as":
      claim &&
      [claim.subject, claim.attribute, `${claim.polarity === "negative" ? "not " : ""}${claim.value}`].join(" · "),
    Context: memory.context,
    Category: !memory.category?.startsWith("chat:") && memory.category,
    Tags: memory.tags.join(", "),
    Session: memory.sessionId,
    Expires: memory.expiresAt && <Time at={memory.expiresAt} />,
    Metadata: Object.keys(metadata).length > 0 && <code>{JSON.stringify(metadata)}</code>,
    Id: <code>{memory.id}</code>,
  };
  return (
    <section class="part">
      <h2>Details</h2>
      <dl>
        {Object.entries(details)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
      </dl>
    </section>
  );
}
