import type { JSX } from "preact";
import { useKeys } from "../hooks/keys.js";
import { linkTo, placeOfUser } from "../hooks/place.js";
import { Key, Time } from "../parts.js";
import type { Conflict, Side } from "../types.js";
import { Outcome } from "./conflict-row.js";
import { SideCard } from "./side-card.js";
import type { Decisions } from "./use-decisions.js";
import { isForgetRequest, kindOf } from "./wording.js";

const SOURCES: Record<Conflict["evidence"][number]["source"], string> = {
  claims: "Claims",
  model: "Model",
  judge: "Judge",
  trust: "Trust",
  caller: "Caller",
  check: "Check",
};

const percent = (fraction: number): string => `${Math.round(fraction * 100)}%`;

const CONTRADICTION = { older: ["Earlier", "Keep the earlier"], newer: ["Later", "Keep the later"] } as const;
const FORGETTING = { older: ["The memory", "Keep the memory"], newer: ["The user asked", "Forget it"] } as const;

interface Props {
  conflict: Conflict;
  decisions: Decisions;
  onKept: (() => void) | undefined;
}

export function ConflictDetail({ conflict, decisions, onKept }: Props): JSX.Element {
  const { older, newer, state, userId, review } = conflict;
  const keep = (side: Side | "both") => () => decisions.keep(conflict, side, onKept);
  const isWhole = older.status !== "erased" && newer.status !== "erased";
  const isOpen = isWhole && (state === "pending" || state === "undone");
  const mayUndo = isWhole && (state === "applied" || (state === "resolved" && Boolean(review?.keep)));
  const asksToForget = isForgetRequest(newer);
  useKeys(isOpen ? { 1: keep(older), 2: keep(newer), b: asksToForget ? undefined : keep("both") } : {});
  const button = (label: string, key: string | undefined, act: () => void): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-keyshortcuts={key}
      aria-disabled={decisions.isSaving(conflict.id)}
      // The second click of a double click would land on the next conflict.
      onClick={(event) => event.detail < 2 && act()}
    >
      {label} {key && <Key>{key.toUpperCase()}</Key>}
    </button>
  );
  const card = (which: "older" | "newer", key: string): JSX.Element => {
    const [label, action] = (asksToForget ? FORGETTING : CONTRADICTION)[which];
    return (
      <SideCard label={label} conflict={conflict} which={which}>
        {isOpen && button(action, key, keep(conflict[which]))}
      </SideCard>
    );
  };

  return (
    <>
      <header>
        <h2>{kindOf(conflict)}</h2>
        <Outcome conflict={conflict} />
        <p class="facts">
          <a href={linkTo(placeOfUser(userId))}>
            <bdi>{userId ?? "Shared memory"}</bdi>
          </a>
          <span class="wide-only">
            Found by {conflict.checkId ? "a check" : "a write"}, <Time at={conflict.detectedAt} />
          </span>
          <span>{percent(conflict.confidence)} confidence</span>
        </p>
      </header>
      <div class="sides">
        {card("older", "1")}
        {card("newer", "2")}
      </div>
      <div class="actions">
        {isOpen && !asksToForget && button("Keep both", "b", keep("both"))}
        {mayUndo && button("Undo this decision", undefined, () => decisions.undo(conflict))}
        {state !== "pending" && (
          <span class="muted">
            <bdi>{deciderOf(conflict)}</bdi>, <Time at={conflict.decidedAt} />
          </span>
        )}
      </div>
      {asksToForget && (
        <p class="note">
          A forgotten memory is withheld from agents at once, and erased after a grace period unless that is undone.
        </p>
      )}
      <Evidence reasons={conflict.evidence} />
    </>
  );
}

function deciderOf({ state, review }: Conflict): string {
  if (!review) return state === "undone" ? "Undone" : "Decided by Mnemos";
  return review.keep ? `Decided by ${review.agentId ?? "the operator"}` : "Closed by a later change";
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
