import { LRUCache } from "lru-cache";

const caches: { clear(): void }[] = [];

/** For a module to keep what it last worked out from users' words. Any erasure empties it, so none of them linger. */
export function textCache<Value extends object>(max: number): LRUCache<string, Value> {
  return clearedOnErasure(new LRUCache<string, Value>({ max }));
}

/** As `textCache`, for anything else that holds users' words. */
export function clearedOnErasure<Cache extends { clear(): void }>(cache: Cache): Cache {
  caches.push(cache);
  return cache;
}

export function clearTextCaches(): void {
  for (const cache of caches) cache.clear();
}
