import { LRUCache } from "lru-cache";
import type { HubContext } from "../context.js";
import { breathe } from "../memory/breathe.js";
import type { MemoryRecord, Scope } from "../memory/records.js";
import { EPISODIC_TIERS } from "../memory/tiers.js";
import { cosine } from "../memory/vectors.js";
import type { MemoryFilter } from "../store/filter.js";
import { type Mention, mentionsIn } from "./mentions.js";
import { agree, compareDoings, isWithin } from "./particulars.js";

const EPISODES_PER_SEARCH = 16;
const CACHED = 5_000;
/** With no word in common, or no model to object, only a much closer pair counts as a paraphrase. */
const SIMILARITY_WITHOUT_SHARED_WORD = 0.65;
const SIMILARITY_WITHOUT_MODEL = 0.85;
/** Ordering a latte may be getting one, but cleaning a kettle is not buying one. */
const SIMILARITY_WITH_VERBS = { same: 0, vague: 0.8, other: 0.9 };
const MAX_CONTRADICTION = 0.2;

export function liveEpisodes(now: string): MemoryFilter {
  return { tiers: EPISODIC_TIERS, statuses: ["active"], roles: ["user"], outdated: false, unexpiredAt: now };
}

/** Episodes that name no session count once for each day. */
export function countSessions(mentions: readonly Mention[]): number {
  const sessionOf = ({ episode }: Mention): string =>
    episode.sessionId === null ? `day:${episode.at.slice(0, 10)}` : `session:${episode.sessionId}`;
  return new Set(mentions.map(sessionOf)).size;
}

/** Finds the mentions in one scope that say the same as a given one. */
export class PatternFinder {
  readonly #context: HubContext;
  readonly #scope: Scope;
  readonly #vectors = new LRUCache<string, Float32Array>({ max: CACHED });
  readonly #mentions = new LRUCache<string, Mention[]>({ max: CACHED });

  constructor(context: HubContext, scope: Scope) {
    this.#context = context;
    this.#scope = scope;
  }

  /** An episode is read only when its turn comes, since reading many is a stall. */
  async *eachMention(episodes: Iterable<MemoryRecord>): AsyncGenerator<Mention> {
    for (const episode of episodes) {
      await breathe();
      const mentions = this.#mentions.get(episode.id) ?? mentionsIn(episode);
      this.#mentions.set(episode.id, mentions);
      yield* mentions;
    }
  }

  /** The seed and its paraphrases, most typical first, if they span enough sessions. */
  async patternOf(seed: Mention): Promise<Mention[]> {
    const { minSessions } = this.#context.settings.promotion;
    const near = await this.#resembling(seed);
    // The seed may lie at the pattern's edge, close to only its most typical wording.
    const around = near[0] && countSessions([seed, ...near]) < minSessions ? await this.#resembling(near[0]) : [];
    const byEpisode = new Map([...around, ...near, seed].map((mention) => [mention.episode.id, mention]));
    if (countSessions([...byEpisode.values()]) < minSessions) return [];
    const alike = new Set([seed]);
    for (const mention of byEpisode.values()) {
      if ([...alike].every(({ particulars }) => agree(particulars, mention.particulars))) alike.add(mention);
    }
    const agreeing = await this.#withoutContradictions(
      seed,
      [...byEpisode.values()].filter((each) => alike.has(each)),
    );
    return countSessions(agreeing) < minSessions ? [] : this.#byTypicality(agreeing);
  }

  /** Closest first. */
  async #resembling(mention: Mention): Promise<Mention[]> {
    const { store, settings, pairModel } = this.#context;
    const { similarityThreshold } = settings.promotion;
    const vector = await this.#vectorOf(mention);
    const query = { scopes: [this.#scope], filter: liveEpisodes(this.#context.now()), limit: EPISODES_PER_SEARCH };
    const matches = [
      ...(await store.nearest({ ...query, vector, minSimilarity: similarityThreshold })),
      ...(await store.matchTerms({ ...query, terms: mention.terms })),
    ];
    const episodes = new Map(matches.map(({ record }) => [record.id, record]));
    episodes.delete(mention.episode.id);

    const found: { other: Mention; similarity: number }[] = [];
    for await (const other of this.eachMention(episodes.values())) {
      const isSame = other.text.toLowerCase() === mention.text.toLowerCase();
      if (!isSame && !(mention.isEnglish && other.isEnglish)) continue;
      if (!isSame && !agree(mention.particulars, other.particulars)) continue;
      const sharesWord = other.terms.some((term) => mention.terms.includes(term));
      const floor = pairModel ? (sharesWord ? 0 : SIMILARITY_WITHOUT_SHARED_WORD) : SIMILARITY_WITHOUT_MODEL;
      const similarity = isSame ? 1 : cosine(vector, await this.#vectorOf(other));
      const forVerb = SIMILARITY_WITH_VERBS[compareDoings(mention.particulars, other.particulars)];
      if (similarity >= Math.max(similarityThreshold, floor, forVerb)) found.push({ other, similarity });
    }
    return found.sort((a, b) => b.similarity - a.similarity).map(({ other }) => other);
  }

  /** "Use metric units" and "Use imperial units" look alike. So do two different lunches. */
  async #withoutContradictions(seed: Mention, mentions: Mention[]): Promise<Mention[]> {
    const reworded = mentions.filter(({ text }) => text !== seed.text);
    const pairs = reworded.map(({ text }) => ({ older: text, newer: seed.text }));
    const relations = (await this.#context.pairModel?.relate(pairs)) ?? [];
    const scores = relations.map(({ same, holds }) => 1 - same - holds);
    return mentions.filter((mention) => (scores[reworded.indexOf(mention)] ?? 0) < MAX_CONTRADICTION);
  }

  async #byTypicality(mentions: Mention[]): Promise<Mention[]> {
    const vectors: Float32Array[] = [];
    for (const mention of mentions) vectors.push(await this.#vectorOf(mention));
    const typicality = vectors.map((own) => vectors.reduce((sum, other) => sum + cosine(own, other), 0));
    const sorted = mentions.toSorted(
      (a, b) => (typicality[mentions.indexOf(b)] ?? 0) - (typicality[mentions.indexOf(a)] ?? 0),
    );
    // The first one words the fact, so it must be true of them all.
    const common = sorted.filter((own) => sorted.every(({ particulars }) => isWithin(own.particulars, particulars)));
    return [...new Set([...common, ...sorted])];
  }

  async #vectorOf({ text }: Mention): Promise<Float32Array> {
    const vector = this.#vectors.get(text) ?? ((await this.#context.embed([text]))[0] as Float32Array);
    this.#vectors.set(text, vector);
    return vector;
  }
}
