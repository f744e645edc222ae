import type { JSX } from "preact";
import { Badge, Time } from "../parts.js";
import type { Conflict, Side } from "../types.js";
import { isForgetRequest, kindOf, outcomeOf } from "./wording.js";

export function Outcome({ conflict }: { conflict: Conflict }): JSX.Element {
  const tone = conflict.state === "pending" ? "warn" : conflict.review?.keep ? "good" : "plain";
  return <Badge tone={tone}>{outcomeOf(conflict)}</Badge>;
}

function Line({ side }: { side: Side }): JSX.Element {
  if (side.status === "erased") return <span class="line muted">Erased</span>;
  return <bdi class={side.status === "active" || isForgetRequest(side) ? "line" : "line retired"}>{side.text}</bdi>;
}

export function ConflictRow({ conflict, inQueue }: { conflict: Conflict; inQueue?: boolean }): JSX.Element {
  return (
    <>
      <Line side={conflict.older} />
      <Line side={conflict.newer} />
      <span class="facts">
        {!inQueue && <Outcome conflict={conflict} />}
        {(!inQueue || isForgetRequest(conflict.newer)) && <span>{kindOf(conflict)}</span>}
        <bdi>{conflict.userId ?? "Shared"}</bdi>
        <Time at={inQueue ? conflict.detectedAt : conflict.decidedAt} />
      </span>
    </>
  );
}
