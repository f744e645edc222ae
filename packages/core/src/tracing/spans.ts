// Which calls are traced, and as which operation. `instrument` checks each table against its class.
import type { Items, StoredItem } from "../items/api.js";
import type * as api from "../memory/api.js";
import type { Memory } from "../memory/memory.js";
import type { Outcome, Request } from "./attributes.js";
import type { Spans } from "./instrument.js";

const UPSERT = "upsert_memory";
const UPDATE = "update_memory";
const SEARCH = "search_memory";
const DELETE = "delete_memory";

const ofUser = (userId: unknown): Request => ({ userId });
const ofRecord = (userId: string, recordId: string): Request => ({ userId, recordId });
const ofOneRecord = (userId: string, recordId: string): Request => ({ userId, recordId, count: 1 });
const ofQuery = (userId: string, query: string): Request => ({ userId, query });
const ofOne = (userId: unknown): Request => ({ userId, count: 1 });
const ofEach = (userId: string, list: unknown): Request => ({ userId, count: Array.isArray(list) ? list.length : 0 });

const listed = (memories: readonly Memory[]): Outcome => ({
  records: memories.map(({ id, text }) => ({ id, content: text })),
});
const written = ({ memory, memories }: api.RememberResult): Outcome => ({ ...listed(memories), recordId: memory.id });
/** A block for a prompt has one entry a line, and no ids. */
const told = (...blocks: string[]): Outcome => ({
  records: blocks.flatMap((block) =>
    block.split("\n").flatMap((content) => (/^- \[/.test(content) ? { content } : [])),
  ),
});
const items = (found: readonly (StoredItem & { score?: number })[]): Outcome => ({
  records: found.map(({ id, value, score }) => ({ id, content: value, score })),
});

export const AGENT_SPANS = {
  remember: { operation: UPSERT, request: ofOne, outcome: written },
  share: { operation: UPSERT, request: () => ({ count: 1 }), outcome: written },
  rememberMany: {
    operation: UPSERT,
    request: ofEach,
    outcome: (all: api.RememberResult[]) => listed(all.flatMap((one) => one.memories)),
  },
  observe: {
    operation: UPSERT,
    request: ofEach,
    outcome: ({ episodes, facts }: api.ObserveResult) => listed([...episodes, ...facts]),
  },
  update: {
    operation: UPDATE,
    request: ofOneRecord,
    outcome: ({ memories }: api.RememberResult) => listed(memories),
  },
  pin: { operation: UPDATE, request: ofRecord },
  unpin: { operation: UPDATE, request: ofRecord },
  resolveConflict: { operation: UPDATE, request: ofUser },
  undo: { operation: UPDATE, request: ofUser },
  recall: {
    operation: SEARCH,
    request: ofQuery,
    outcome: (hits: api.RecallHit[]) => ({
      records: hits.map(({ memory, score }) => ({ id: memory.id, content: memory.text, score })),
    }),
  },
  recallForPrompt: { operation: SEARCH, request: ofQuery, outcome: told },
  recallPromptParts: {
    operation: SEARCH,
    request: ofQuery,
    outcome: ({ pinned, relevant }: api.PromptParts) => told(pinned, relevant),
  },
  ask: { operation: SEARCH, request: ofQuery, outcome: ({ evidence }: api.Answer) => listed(evidence) },
  history: { operation: SEARCH, request: ofQuery, outcome: listed },
  list: { operation: SEARCH, request: ofUser, outcome: ({ memories }: api.MemoryPage) => listed(memories) },
  get: {
    operation: SEARCH,
    request: ofRecord,
    outcome: (memory: Memory | undefined) => listed(memory ? [memory] : []),
  },
  forget: { operation: DELETE, request: ofOneRecord },
  // By the conventions, `delete_memory` with no record id may mean that the store was emptied.
  forgetSession: { operation: "delete_session_memory", request: ofUser },
};

export const HUB_SPANS = {
  import: { operation: UPSERT, outcome: ({ memories }: api.ImportResult) => ({ count: memories }) },
  reread: { operation: UPSERT, outcome: ({ facts }: api.RereadResult) => ({ count: facts }) },
  consolidate: {
    operation: UPSERT,
    outcome: ({ promoted, archived }: api.ConsolidateResult) => listed([...promoted, ...archived]),
  },
  checkConsistency: { operation: UPDATE },
  resolveConflict: { operation: UPDATE },
  undo: { operation: UPDATE },
  eraseUser: { operation: "delete_user_memory", request: ofUser },
};

export const ITEM_SPANS: Spans<Items> = {
  put: { operation: UPSERT, request: ofOne, outcome: (item) => ({ ...items([item]), recordId: item.id }) },
  get: { operation: SEARCH, request: ofUser, outcome: (item) => items(item ? [item] : []) },
  search: { operation: SEARCH, request: (userId, search) => ({ userId, query: search?.query }), outcome: items },
  delete: { operation: DELETE, request: ofUser, outcome: (recordId) => ({ recordId, count: recordId ? 1 : 0 }) },
};
