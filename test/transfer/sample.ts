import type { MemoryHub } from "@mnemos/core";

/** Writes one of everything that a store can hold. */
export async function writeSample(hub: MemoryHub): Promise<void> {
  const agent = hub.agent("assistant");
  const curator = hub.agent("curator", { share: true, trust: 0.9 });
  const at = (month: number) => ({ at: `2026-0${month}-01T12:00:00Z` });
  await curator.share("Alex joined in 2022", at(1));
  await agent.observe("ana", [{ role: "user", content: "Hi! I prefer React.", id: "m1" }], {
    sessionId: "s1",
    ...at(1),
  });
  await agent.remember("ana", "I switched to Vue", {
    category: "tools",
    tags: ["web"],
    metadata: { n: [1] },
    ...at(2),
  });
  await agent.remember("ana", "I live in Oslo and work at Acme", { idempotencyKey: "k1", ...at(2) });
  await curator.remember("ana", "My plan renews on 3 May", at(2));
  await agent.remember("ana", "My plan renews on 9 June", at(3));
  await agent.remember("ana", "Alex joined in 2023", { tier: "daily-notes", ...at(3) });
  await agent.remember("ana", "sku-1: 9", {
    tier: "graph",
    claim: { subject: "sku-1", attribute: "price", value: "9" },
  });
  await agent.forget("ana", (await agent.remember("ana", "I own a theremin")).memory.id);
  await agent.remember("李%_'", "我住在上海", { expiresAt: "2999-01-01", ...at(1) });
  await hub.checkConsistency();
  await agent.recall("ana", "Alex");
}
