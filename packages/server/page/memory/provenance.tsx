// Where a memory came from, who vouches for it, and what it has to do with others.
import type { ComponentChildren, JSX } from "preact";
import { linkTo, placeOfConflict } from "../hooks/place.js";
import { Status, Time } from "../parts.js";
import { ConflictRow } from "../review/conflict-row.js";
import { isForgetRequest } from "../review/wording.js";
import { useSession } from "../session.js";
import type { Assertion, Memory, Trace } from "../types.js";
import { SPEAKERS } from "./marks.js";

export function isWithheld({ successorId }: Memory, timeline: Memory[] = []): boolean {
  return timeline.some((step) => step.id === successorId && isForgetRequest(step));
}

export function Provenance({ trace }: { trace: Trace }): JSX.Element {
  const { may } = useSession();
  const { memory, exchanges, facts, timeline, conflicts } = trace;
  const text = (other: Memory): JSX.Element =>
    other.id === memory.id ? (
      <span dir="auto">{other.text}</span>
    ) : (
      <a dir="auto" href={linkTo({ memory: other.id })}>
        {other.text}
      </a>
    );
  return (
    <>
      <Part title="Came from">
        {exchanges.length === 0 && <p class="muted">It was stored directly, or its chat has since been erased.</p>}
        {exchanges.map(({ sourceId, turns }) => (
          <ol key={sourceId} class="exchange">
            {turns.map((turn) => (
              <li key={turn.id} class={turn.id === sourceId ? "source" : undefined}>
                <span class="muted">{turn.role ? SPEAKERS[turn.role] : "Stored as"}</span>
                <p>{text(turn)}</p>
              </li>
            ))}
          </ol>
        ))}
      </Part>
      {facts.length > 0 && (
        <Part title="Drawn from it">
          <ul class="drawn">
            {facts.map((fact) => (
              <li key={fact.id}>
                {text(fact)} <Status memory={fact} />
              </li>
            ))}
          </ul>
        </Part>
      )}
      <Part title="Said by">
        <Speakers assertions={memory.assertions} />
      </Part>
      {timeline.length > 1 && (
        <Part title="Timeline">
          <ol class="timeline">
            {timeline.map((step) => (
              <li key={step.id} class={step.status === "active" ? "current" : undefined}>
                <p>{text(step)}</p>
                <p class="facts">
                  <Status memory={step} isWithheld={isWithheld(step, timeline)} />
                  <Held memory={step} />
                  <bdi>{step.assertions[0]?.agentId}</bdi>
                </p>
              </li>
            ))}
          </ol>
        </Part>
      )}
      {conflicts.length > 0 && (
        <Part title="Conflicts">
          <ul class="conflicts">
            {conflicts.map((conflict) => (
              <li key={conflict.id}>
                <a href={may("review") ? linkTo(placeOfConflict(conflict)) : undefined}>
                  <ConflictRow conflict={conflict} />
                </a>
              </li>
            ))}
          </ul>
        </Part>
      )}
    </>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="part" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Each agent once, the most trusted first. */
function Speakers({ assertions }: { assertions: Assertion[] }): JSX.Element {
  const agents = new Map<string, { trust: number; times: number; last: Assertion }>();
  for (const said of assertions) {
    const { trust = 0, times = 0 } = agents.get(said.agentId) ?? {};
    agents.set(said.agentId, { trust: Math.max(trust, said.trust), times: times + 1, last: said });
  }
  return (
    <ul class="speakers">
      {[...agents.values()]
        .sort((a, b) => b.trust - a.trust)
        .map(({ trust, times, last }) => (
          <li key={last.agentId} class="facts">
            <span class="said-by">
              <bdi>{last.agentId}</bdi>, trust {trust}
            </span>
            <span>
              {times > 1 && `${times} times, last on `}
              <Time at={last.at} />
            </span>
          </li>
        ))}
    </ul>
  );
}

function Held({ memory: { validFrom, validTo, mistaken, at } }: { memory: Memory }): JSX.Element {
  const [start, end] = [mistaken ? at : validFrom, mistaken ? null : validTo];
  return (
    <span>
      {mistaken ? "Said on" : end ? "Held from" : "Since"} <Time at={start} dateOnly />
      {end && " to "}
      {end && <Time at={end} dateOnly />}
    </span>
  );
}
