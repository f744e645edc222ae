// Memories and conflicts, as people read them.
import type { Conflict, ConsistencyCheck, Memory } from "@mnemos/core";
import { counted, plain, styled } from "./text.js";

function facts(...parts: (string | false | null | undefined)[]): string {
  return styled("dim", plain(parts.filter(Boolean).join(" · ")));
}

function origin({ tier, pinned, userId, context, agentId, at, id }: Memory): string {
  const when = `${at.slice(0, 10)} ${at.slice(11, 16)}Z`;
  return facts(
    tier,
    pinned && "pinned",
    userId === null && "shared",
    context && `context: ${context}`,
    `by ${agentId}`,
    when,
    id,
  );
}

export function memoryView(memory: Memory, isDisputed = false): string {
  const status = memory.status === "active" ? memory.outdated && "outdated" : memory.status;
  const mark = status || (isDisputed && "disputed");
  return `${plain(memory.text)}${mark ? ` ${styled("yellow", `[${mark}]`)}` : ""}\n  ${origin(memory)}`;
}

export function listView<Item>(items: Item[], view: (item: Item) => string, whenEmpty: string, gap = "\n"): string {
  return items.length === 0 ? whenEmpty : items.map((item) => view(item)).join(gap);
}

export function conflictView(conflict: Conflict): string {
  const { id, state, strategy, type, userId, confidence, evidence } = conflict;
  const side = (name: string, memory: Conflict["older"]): string =>
    `  ${name}  ${memory.status === "erased" ? "[erased]" : memoryView(memory).replace("\n", "\n       ")}`;
  const owner = userId === null ? "shared" : `user ${userId}`;
  return [
    `${styled(state === "pending" ? "yellow" : "bold", `[${state === "applied" ? strategy : state}]`)} ${type}  ${facts(owner, `confidence ${confidence.toFixed(2)}`, id)}`,
    side("older", conflict.older),
    side("newer", conflict.newer),
    ...evidence.map(({ detail }) => `  why    ${plain(detail)}`),
  ].join("\n");
}

/** As the HTTP API gives it. */
export function conflictData(conflict: Conflict): object {
  return { ...conflict, summary: conflict.summary() };
}

export function checkView({ checkId, contradictions }: ConsistencyCheck): string {
  const found = contradictions.map(
    ({ id, type, description, tierA, tierB, confidence, resolution }) =>
      `${styled(resolution === "pending" ? "yellow" : "bold", `[${resolution}]`)} ${plain(description)}\n  ` +
      facts(type, `${tierA} against ${tierB}`, `confidence ${confidence.toFixed(2)}`, id),
  );
  return [...found, `Found ${counted(found.length, "contradiction")}. ${facts(checkId)}`].join("\n");
}
