import { type Api, ApiError } from "../api.js";
import type { Memory } from "../types.js";

/** Each step may cost a request. */
const MAX_STEPS = 50;

/** A memory with what it retired and what retired it, newest first. Merely similar memories are left out. */
export async function lineageOf(api: Api, userId: string, start: Memory): Promise<Memory[]> {
  const chain = new Map([[start.id, start]]);
  const known = new Map<string, Memory>();
  const predecessorsOf = ({ id }: Memory): Memory[] => [...known.values()].filter((older) => older.successorId === id);
  // A map's iterator also visits what is added along the way.
  for (const memory of chain.values()) {
    if (chain.size > MAX_STEPS) break;
    if (predecessorsOf(memory).length === 0) {
      const { memories } = await api.post<{ memories: Memory[] }>("history", {
        userId,
        query: memory.text,
        limit: 100,
      });
      for (const found of memories) known.set(found.id, found);
    }
    const { successorId } = memory;
    const successor =
      successorId && (chain.get(successorId) ?? known.get(successorId) ?? (await get(api, userId, successorId)));
    for (const link of [...predecessorsOf(memory), ...(successor ? [successor] : [])]) chain.set(link.id, link);
  }
  return [...chain.values()].sort((a, b) => b.at.localeCompare(a.at) || b.id.localeCompare(a.id));
}

async function get(api: Api, userId: string, memoryId: string): Promise<Memory | undefined> {
  try {
    return (await api.post<{ memory: Memory }>("get", { userId, memoryId })).memory;
  } catch (error) {
    // A successor that was forgotten ends the chain.
    if (error instanceof ApiError && error.code === "NOT_FOUND") return undefined;
    throw error;
  }
}
