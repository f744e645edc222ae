export const EPISODIC_TIERS = ["session", "daily-notes"] as const;
export const SEMANTIC_TIERS = ["user-profile", "knowledge-base", "graph"] as const;
export const TIERS = [...EPISODIC_TIERS, ...SEMANTIC_TIERS] as const;

export type Tier = (typeof TIERS)[number];

export function isEpisodic(tier: Tier): boolean {
  return tier === "session" || tier === "daily-notes";
}
