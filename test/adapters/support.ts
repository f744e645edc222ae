import { localEmbedder, MemoryHub } from "@mnemos/core";
import { onTestFinished, vi } from "vitest";

/** Long enough that a busy machine never turns a test into one about timeouts. */
export const PATIENT = { timeoutMs: 120_000, strict: true };

export function openHub(options = {}) {
  const hub = new MemoryHub({ path: ":memory:", ...options });
  onTestFinished(() => hub.close());
  return hub;
}

/** The real embedder, which waits or fails when told to. */
export function faultyEmbedder() {
  const real = localEmbedder();
  let gate = Promise.withResolvers();
  gate.resolve();
  return {
    id: real.id,
    dimensions: real.dimensions,
    broken: false,
    hold() {
      gate = Promise.withResolvers();
    },
    release: () => gate.resolve(),
    async embed(texts) {
      await gate.promise;
      if (this.broken) throw new Error("embedder is down");
      return real.embed(texts);
    },
  };
}

/** Process warnings from Mnemos, as a function that gives their codes so far. */
export function watchWarnings() {
  const spy = vi.spyOn(process, "emitWarning").mockReturnValue();
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.flatMap(([, options]) => (options?.type === "MnemosWarning" ? [options.code] : []));
}

async function stored(hub, userId, options) {
  const { memories } = await hub.agent("inspector").list(userId, options);
  return memories.map((memory) => memory.text).sort();
}

export const episodes = (hub, userId) => stored(hub, userId, { tiers: ["session"], status: "all" });
export const facts = (hub, userId) => stored(hub, userId, { tiers: ["user-profile"] });
export const everything = (hub, userId) => stored(hub, userId, { status: "all" });
