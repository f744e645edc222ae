import { type Embedder, MemoryHub } from "@mnemos/core";

/** A memory that has been told the facts. A fact is known by its place in the list. */
export interface Filled {
  retired: Set<number>;
  retrieve(question: string, limit: number): Promise<number[]>;
  /** Its own answer, with no language model. */
  answer(question: string): Promise<string | null>;
  close(): Promise<void>;
}

export type System = (facts: string[], embedder: Embedder) => Promise<Filled>;

const USER = "reader";

/** Embeds each text once, so that every system works on the same vectors. */
export function memoized(embedder: Embedder): Embedder {
  const vectors = new Map<string, Float32Array>();
  return {
    id: embedder.id,
    dimensions: embedder.dimensions,
    async embed(texts) {
      const missing = [...new Set(texts.filter((text) => !vectors.has(text)))];
      const made = missing.length > 0 ? await embedder.embed(missing) : [];
      for (const [index, vector] of made.entries()) vectors.set(missing[index] ?? "", vector);
      return texts.flatMap((text) => vectors.get(text) ?? []);
    },
  };
}

function mnemos(options: { cardinality?: "one" }): System {
  return async (facts, embedder) => {
    const hub = new MemoryHub({ path: ":memory:", embedder });
    const agent = hub.agent("bench");
    const results = await agent.rememberMany(
      USER,
      facts.map((text) => ({ text, ...options })),
    );
    const places = new Map<string, number>();
    const retired = new Set<number>();
    for (const [place, { memory }] of results.entries()) {
      // A fact merged into another is lost too.
      if (places.has(memory.id) || (await agent.get(USER, memory.id))?.status !== "active") retired.add(place);
      else places.set(memory.id, place);
    }
    return {
      retired,
      retrieve: async (question, limit) =>
        (await agent.recall(USER, question, { limit })).flatMap(({ memory }) => places.get(memory.id) ?? []),
      answer: async (question) => (await agent.ask(USER, question)).answer,
      close: () => hub.close(),
    };
  };
}

/** Stops as soon as it passes `bound`, which most pairs of unit vectors do within a few dozen dimensions. */
function squaredDistance(a: Float32Array, b: Float32Array, bound: number): number {
  let sum = 0;
  for (let i = 0; i < a.length && sum <= bound; i++) sum += ((a[i] as number) - (b[i] as number)) ** 2;
  return sum;
}

/** Each fact retires the most similar active one before it, if their cosine reaches the threshold. */
function retireSimilar(vectors: Float32Array[], threshold: number): Set<number> {
  const active = new Map<number, Float32Array>();
  for (const [place, vector] of vectors.entries()) {
    let nearest = { place: -1, distance: 2 * (1 - threshold) };
    active.forEach((other, earlier) => {
      const distance = squaredDistance(vector, other, nearest.distance);
      if (distance <= nearest.distance) nearest = { place: earlier, distance };
    });
    active.delete(nearest.place);
    active.set(place, vector);
  }
  return new Set([...vectors.keys()].filter((place) => !active.has(place)));
}

/** Plain vector search. Its own answer is its best hit, whole, which a substring match treats generously. */
function vectorStore(threshold?: number): System {
  return async (facts, embedder) => {
    const vectors = await embedder.embed(facts);
    const retired = threshold === undefined ? new Set<number>() : retireSimilar(vectors, threshold);
    const retrieve = async (question: string, limit: number) => {
      const [query = new Float32Array()] = await embedder.embed([question]);
      return vectors
        .flatMap((vector, place) => (retired.has(place) ? [] : { place, distance: squaredDistance(query, vector, 4) }))
        .sort((a, b) => a.distance - b.distance)
        .slice(0, limit)
        .map(({ place }) => place);
    };
    const answer = async (question: string) => facts[(await retrieve(question, 1))[0] ?? -1] ?? null;
    return { retired, retrieve, answer, close: () => Promise.resolve() };
  };
}

export function systemsWith(threshold: number): Record<string, System> {
  return {
    mnemos: mnemos({ cardinality: "one" }),
    "mnemos-defaults": mnemos({}),
    "similarity-only": vectorStore(threshold),
    "keep-all": vectorStore(),
  };
}
