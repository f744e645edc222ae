import assert from "node:assert/strict";
import type { MemoryStore } from "../store/port.js";
import { ANA, assertClose, BEN, type Cases, chance, matchIds, memory, SHARED, vectorAt, write } from "./fixtures.js";

const BOTH = { scopes: [ANA, SHARED], filter: {} };
const vector = vectorAt(1);

/** Five memories that Ana can see, and a better match that she cannot. */
async function fill(store: MemoryStore): Promise<MemoryStore> {
  await write(store, ANA, {
    memories: [
      memory(ANA, "1", { cosine: 0.9, keys: ["home", "work"], terms: ["common", "rare"] }),
      memory(ANA, "3", { cosine: 0.5, keys: ["home"], terms: ["common"] }),
      memory(ANA, "5", { cosine: -0.4, keys: ["work"], terms: ["common", "middling"], status: "archived" }),
    ],
  });
  await write(store, SHARED, {
    memories: [
      memory(SHARED, "2", { cosine: 0.7, keys: ["home"], terms: ["middling"] }),
      memory(SHARED, "4", { cosine: 0.1, keys: ["home", "pet"], terms: ["common"] }),
    ],
  });
  await write(store, BEN, { memories: [memory(BEN, "6", { keys: ["home"], terms: ["rare", "middling"] })] });
  return store;
}

export const searchCases: Cases = {
  async "finds nothing in an empty scope, or with nothing to look for"({ open }) {
    const store = await fill(await open());
    for (const scopes of [[], [{ ...ANA, userId: "nobody" }]]) {
      const query = { scopes, filter: {}, limit: 5, limitPerKey: 5, vector };
      assert.deepEqual(await store.nearest(query), []);
      assert.deepEqual(await store.findByKeys({ ...query, keys: ["home"] }), []);
      assert.deepEqual(await store.matchTerms({ ...query, terms: ["rare"] }), []);
    }
    assert.deepEqual(await store.findByKeys({ ...BOTH, keys: [], limitPerKey: 5 }), []);
    assert.deepEqual(await store.matchTerms({ ...BOTH, terms: [], limit: 5 }), []);
  },

  async "ranks by cosine across scopes"({ open }) {
    const store = await fill(await open());
    const matches = await store.nearest({ ...BOTH, vector, limit: 10 });
    assert.deepEqual(matchIds(matches), ["1", "2", "3", "4", "5"]);
    for (const [i, cosine] of [0.9, 0.7, 0.5, 0.1, -0.4].entries()) assertClose(matches[i]?.similarity, cosine);
    assert.deepEqual(matchIds(await store.nearest({ ...BOTH, vector, limit: 2 })), ["1", "2"]);
    assert.deepEqual(matchIds(await store.nearest({ ...BOTH, vector, limit: 10, minSimilarity: 0.3 })), [
      "1",
      "2",
      "3",
    ]);
  },

  async "finds a small scope's memories among many closer ones of other users"({ open }) {
    const store = await fill(await open());
    await write(store, BEN, {
      memories: Array.from({ length: 400 }, (_, i) => memory(BEN, `b${i}`, { cosine: 0.95 + chance(i) / 20 })),
    });
    assert.deepEqual(matchIds(await store.nearest({ scopes: [ANA], filter: {}, vector, limit: 3 })), ["1", "3", "5"]);
  },

  async "takes the most similar records of each key, each once"({ open }) {
    const store = await fill(await open());
    const find = (keys: string[], limitPerKey: number) => store.findByKeys({ ...BOTH, keys, limitPerKey, vector });
    assert.deepEqual(matchIds(await find(["home"], 2)).sort(), ["1", "2"]);
    assert.deepEqual(matchIds(await find(["home", "work", "home"], 1)), ["1"]);
    assert.deepEqual(matchIds(await find(["home", "work", "pet", "unknown"], 2)).sort(), ["1", "2", "4", "5"]);
    assertClose((await find(["pet"], 1))[0]?.similarity, 0.1);
  },

  async "takes the highest ids of each key when there is no vector"({ open }) {
    const store = await fill(await open());
    const matches = await store.findByKeys({ ...BOTH, keys: ["home", "work"], limitPerKey: 1 });
    assert.deepEqual(matchIds(matches).sort(), ["4", "5"]);
    assert.ok(matches.every(({ similarity }) => similarity === 0));
  },

  async "weighs terms by rarity in the scopes, whatever the filter"({ open }) {
    const store = await fill(await open());
    const weight = (carriers: number) => Math.log(1 + 5 / carriers);
    const [common, middling, rare, unknown] = [weight(4), weight(2), weight(1), weight(1)];
    const total = common + middling + rare + unknown;
    const query = { ...BOTH, terms: ["common", "middling", "rare", "unknown"], limit: 10 };
    assert.deepEqual(matchIds(await store.matchTerms(query)), ["1", "5", "2", "4", "3"]);

    const active = await store.matchTerms({ ...query, filter: { statuses: ["active"] }, limit: 3, vector });
    assert.deepEqual(matchIds(active), ["1", "2", "4"]);
    for (const [i, carried] of [common + rare, middling, common].entries()) {
      assertClose(active[i]?.coverage, carried / total, 1e-6);
    }
    assertClose(active[1]?.similarity, 0.7);
  },

  async "keeps keys and terms apart, and reads neither as search syntax"({ open }) {
    const store = await open();
    const words = [
      "a",
      "A",
      "ab",
      "a*",
      "a%",
      "a_",
      "a b",
      "a OR b",
      "NOT",
      '"',
      "'",
      "\\",
      "{a,b}",
      "a:b",
      "NULL",
      "é",
      "e",
    ];
    const memories = words.map((word, i) => memory(ANA, `${i}`, { keys: [word], terms: [`${word}!`] }));
    await write(store, ANA, { memories });
    const query = { ...BOTH, limit: 50, limitPerKey: 50 };
    for (const [i, word] of words.entries()) {
      assert.deepEqual(matchIds(await store.findByKeys({ ...query, keys: [word] })), [`${i}`]);
      assert.deepEqual(matchIds(await store.matchTerms({ ...query, terms: [`${word}!`] })), [`${i}`]);
      assert.deepEqual(await store.matchTerms({ ...query, terms: [word] }), []);
    }
  },
};
