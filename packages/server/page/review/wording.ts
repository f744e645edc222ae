import type { Conflict, Side } from "../types.js";

type Kind = Conflict["type"] | NonNullable<Conflict["contradictionType"]>;

export const KINDS: Record<Kind, string> = {
  preference_evolution: "Change of preference",
  factual_correction: "Conflicting facts",
  context_dependent: "Depends on the context",
  "factual-conflict": "Factual conflict",
  "temporal-conflict": "Temporal conflict",
  "identity-conflict": "Identity conflict",
};

export function isForgetRequest(side: Side): boolean {
  return side.status !== "erased" && side.kind === "turn" && side.category === "chat:forget";
}

export function kindOf({ type, contradictionType, newer }: Conflict): string {
  return isForgetRequest(newer) ? "Request to forget" : KINDS[contradictionType ?? type];
}

export function outcomeOf({ state, strategy, review, older, newer }: Conflict): string {
  if (state === "pending") return "Pending";
  if (state === "undone") return "Undone";
  if (state === "resolved" && !review?.keep) return "Overtaken";
  if (isForgetRequest(newer)) return older.status === "active" ? "Memory kept" : "Withheld";
  if (state === "applied") {
    return { supersede: "Superseded", replace: "Replaced", coexist: "Both hold", flag: "Flagged" }[strategy];
  }
  if (review?.keep === "both") return "Kept both";
  return review?.keep === older.id ? "Kept the earlier" : "Kept the later";
}
