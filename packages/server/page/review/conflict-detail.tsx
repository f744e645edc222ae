import type { JSX } from "preact";
import { linkTo, type Place, useKeys } from "../hooks.js";
import { Badge, Key, Time } from "../parts.js";
import type { Conflict } from "../types.js";
import { SideCard } from "./side-card.js";
import { useDecisions } from "./use-decisions.js";

const TYPES: Record<Conflict["type"], string> = {
  preference_evolution: "Change of preference",
  factual_correction: "Conflicting facts",
  context_dependent: "Depends on the context",
};
const STRATEGIES: Record<Conflict["strategy"], string> = {
  supersede: "Superseded",
  replace: "Replaced",
  coexist: "Both hold",
  flag: "Flagged",
};
const SOURCES: Record<Conflict["evidence"][number]["source"], string> = {
  claims: "Claims",
  model: "Model",
  judge: "Judge",
  trust: "Trust",
  caller: "Caller",
  check: "Check",
};

const percent = (fraction: number): string => `${Math.round(fraction * 100)}%`;

export function Outcome({ conflict: { state, strategy, review } }: { conflict: Conflict }): JSX.Element {
  if (state === "pending") return <Badge tone="warn">Pending</Badge>;
  if (state === "applied") return <Badge>{STRATEGIES[strategy]}</Badge>;
  if (state === "undone") return <Badge>Undone</Badge>;
  if (!review?.keep) return <Badge>Overtaken</Badge>;
  return <Badge tone="good">{review.keep === "both" ? "Kept both" : "Kept one"}</Badge>;
}

export function ConflictDetail({ conflict, place }: { conflict: Conflict; place: Place }): JSX.Element {
  const { older, newer, state, userId, review } = conflict;
  const { keep, undo } = useDecisions(conflict);
  const isWhole = older.status !== "erased" && newer.status !== "erased";
  const isOpen = isWhole && (state === "pending" || state === "undone");
  const mayUndo = isWhole && (state === "applied" || (state === "resolved" && Boolean(review?.keep)));
  useKeys(isOpen ? { 1: () => keep(older), 2: () => keep(newer), b: () => keep("both") } : {});
  const button = (label: string, key: string | undefined, act: () => void): JSX.Element => (
    // The second click of a double click would land on the next conflict.
    <button type="button" class="button" aria-keyshortcuts={key} onClick={(event) => event.detail < 2 && act()}>
      {label} {key && <Key>{key.toUpperCase()}</Key>}
    </button>
  );

  return (
    <>
      <header>
        <h2>{TYPES[conflict.type]}</h2>
        <Outcome conflict={conflict} />
        <p class="facts">
          {userId === null ? (
            <span>Shared memory</span>
          ) : (
            <a href={linkTo({ ...place, view: "memory", user: userId })}>
              <bdi>{userId}</bdi>
            </a>
          )}
          <span>
            Found by {conflict.checkId ? "a check" : "a write"}, <Time at={conflict.detectedAt} />
          </span>
          <span>{percent(conflict.confidence)} confidence</span>
        </p>
      </header>
      <div class="sides">
        <SideCard label="Earlier" side={older} other={newer} showsStatus={state !== "pending"}>
          {isOpen && button("Keep the earlier", "1", () => keep(older))}
        </SideCard>
        <SideCard label="Later" side={newer} other={older} showsStatus={state !== "pending"}>
          {isOpen && button("Keep the later", "2", () => keep(newer))}
        </SideCard>
      </div>
      <div class="actions">
        {isOpen && button("Keep both", "b", () => keep("both"))}
        {mayUndo && button("Undo this decision", undefined, undo)}
        {review && (
          <span class="muted">
            {review.keep ? (
              <>
                Decided by <bdi>{review.agentId ?? "the operator"}</bdi>
              </>
            ) : (
              "Closed by a later change"
            )}
            , <Time at={review.at} />
          </span>
        )}
      </div>
      <Evidence reasons={conflict.evidence} />
    </>
  );
}

function Evidence({ reasons }: { reasons: Conflict["evidence"] }): JSX.Element | null {
  if (reasons.length === 0) return null;
  return (
    <section class="evidence">
      <h3>Evidence</h3>
      <ul>
        {reasons.map(({ source, detail, score }) => (
          <li key={detail}>
            <span class="source">{SOURCES[source]}</span>
            <bdi>{detail}</bdi>
            {score !== undefined && <span class="muted">{percent(score)}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
