import { Fragment, type JSX } from "preact";
import { useLoaded } from "../hooks.js";
import { Problem, Status, TIER_NAMES, Time } from "../parts.js";
import { useSession } from "../session.js";
import type { Memory } from "../types.js";
import { lineageOf } from "./lineage.js";

export function MemoryDetail({ userId, memory }: { userId: string; memory: Memory }): JSX.Element {
  const { api } = useSession();
  const { value: lineage = [memory], error } = useLoaded(memory.id, `${memory.status} ${memory.at}`, () =>
    lineageOf(api, userId, memory),
  );
  const { claim, metadata } = memory;
  const details = {
    "Kept in": TIER_NAMES[memory.tier] + (memory.userId === null ? ", shared with every user" : ""),
    "Read as":
      claim &&
      [claim.subject, claim.attribute, `${claim.polarity === "negative" ? "not " : ""}${claim.value}`].join(" · "),
    Speaker: memory.role,
    Context: memory.context,
    Category: memory.category,
    Tags: memory.tags.join(", "),
    Session: memory.sessionId,
    Expires: memory.expiresAt && <Time at={memory.expiresAt} />,
    Metadata: Object.keys(metadata).length > 0 && <code>{JSON.stringify(metadata)}</code>,
    Id: <code>{memory.id}</code>,
  };
  return (
    <>
      <blockquote dir="auto">{memory.text}</blockquote>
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
      <h2 class="section">Timeline</h2>
      <Problem error={error} />
      <ol class="timeline" aria-label="Timeline">
        {lineage.map((step) => (
          <Step key={step.id} memory={step} />
        ))}
      </ol>
    </>
  );
}

function Step({ memory }: { memory: Memory }): JSX.Element {
  const { assertions, validFrom, validTo, mistaken } = memory;
  return (
    <li class={memory.status === "active" ? "current" : undefined}>
      <p dir="auto">{memory.text}</p>
      <p class="facts">
        <Status memory={memory} />
        {!mistaken && (
          <span>
            {validTo ? "Held from" : "Since"} <Time at={validFrom} dateOnly />
            {validTo && (
              <>
                {" "}
                to <Time at={validTo} dateOnly />
              </>
            )}
          </span>
        )}
        <span>
          From <bdi>{memory.agentId}</bdi>, <Time at={memory.at} />
          {assertions.length > 1 && ` (said ${assertions.length} times)`}
        </span>
      </p>
    </li>
  );
}
