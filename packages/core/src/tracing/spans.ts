// Which calls are traced, and as which operation.
import type { Agent } from "../agent.js";
import type { MemoryHub } from "../hub.js";
import type { Items, StoredItem } from "../items/api.js";
import type { RememberResult } from "../memory/api.js";
import type { Memory } from "../memory/memory.js";
import type { Outcome, Request } from "./attributes.js";
import type { Spans } from "./instrument.js";

const UPSERT = "upsert_memory";
const UPDATE = "update_memory";
const SEARCH = "search_memory";
const DELETE = "delete_memory";

const ofUser = (userId: unknown): Request => ({ userId });
const ofRecord = (userId: string, recordId: string): Request => ({ userId, recordId });
const ofQuery = (userId: string, query: string): Request => ({ userId, query });
const ofOne = (userId: unknown): Request => ({ userId, count: 1 });
const ofEach = (userId: string, list: unknown): Request => ({ userId, count: Array.isArray(list) ? list.length : 0 });

const listed = (memories: readonly Memory[]): Outcome => ({
  records: memories.map(({ id, text }) => ({ id, content: text })),
});
const written = ({ memory, memories }: RememberResult): Outcome => ({ ...listed(memories), recordId: memory.id });
/** A block for a prompt has one entry a line, and no ids. */
const told = (...blocks: string[]): Outcome => ({
  records: blocks.flatMap((block) =>
    block.split("\n").flatMap((content) => (/^- \[/.test(content) ? { content } : [])),
  ),
});
const items = (found: readonly (StoredItem & { score?: number })[]): Outcome => ({
  records: found.map(({ id, value, score }) => ({ id, content: value, score })),
});

export const AGENT_SPANS: Spans<Agent> = {
  remember: { operation: UPSERT, request: ofOne, outcome: written },
  share: { operation: UPSERT, request: () => ({ count: 1 }), outcome: written },
  rememberMany: { operation: UPSERT, request: ofEach, outcome: (all) => listed(all.flatMap((one) => one.memories)) },
  observe: { operation: UPSERT, request: ofEach, outcome: ({ episodes, facts }) => listed([...episodes, ...facts]) },
  update: {
    operation: UPDATE,
    request: (userId, recordId) => ({ userId, recordId, count: 1 }),
    outcome: ({ memories }) => listed(memories),
  },
  pin: { operation: UPDATE, request: ofRecord },
  unpin: { operation: UPDATE, request: ofRecord },
  resolveConflict: { operation: UPDATE, request: ofUser },
  undo: { operation: UPDATE, request: ofUser },
  recall: {
    operation: SEARCH,
    request: ofQuery,
    outcome: (hits) => ({ records: hits.map(({ memory, score }) => ({ id: memory.id, content: memory.text, score })) }),
  },
  recallForPrompt: { operation: SEARCH, request: ofQuery, outcome: told },
  recallPromptParts: { operation: SEARCH, request: ofQuery, outcome: ({ pinned, relevant }) => told(pinned, relevant) },
  ask: { operation: SEARCH, request: ofQuery, outcome: ({ evidence }) => listed(evidence) },
  history: { operation: SEARCH, request: ofQuery, outcome: listed },
  list: { operation: SEARCH, request: ofUser, outcome: ({ memories }) => listed(memories) },
  get: { operation: SEARCH, request: ofRecord, outcome: (memory) => listed(memory ? [memory] : []) },
  forget: { operation: DELETE, request: (userId, recordId) => ({ userId, recordId, count: 1 }) },
  // By the conventions, `delete_memory` with no record id may mean that the store was emptied.
  forgetSession: { operation: "delete_session_memory", request: ofUser },
};

export const HUB_SPANS: Spans<MemoryHub> = {
  import: { operation: UPSERT, outcome: ({ memories }) => ({ count: memories }) },
  reread: { operation: UPSERT, outcome: ({ facts }) => ({ count: facts }) },
  consolidate: { operation: UPSERT, outcome: ({ promoted, archived }) => listed([...promoted, ...archived]) },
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
