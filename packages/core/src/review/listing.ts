// What the lists of conflicts and of memories share.
const DEFAULT_PAGE_SIZE = 100;

function withoutAnyAccent(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase();
}

/** Whether a text holds every word of the query, whole or in part, whatever the case and the accents. */
export function holdsWords(query: string): (text: string) => boolean {
  const words = withoutAnyAccent(query).split(/\s+/);
  return (text) => {
    const folded = withoutAnyAccent(text);
    return words.every((word) => folded.includes(word));
  };
}

/** The cursor is a place in the order, not an item, so it still works when that item has moved or gone. */
export function pageOf<Item>(
  all: readonly Item[],
  placeOf: (item: Item) => string,
  { limit = DEFAULT_PAGE_SIZE, cursor, descending }: { limit?: number; cursor?: string; descending: boolean },
): { items: Item[]; total: number; nextCursor?: string } {
  const precedes = (a: string, b: string): boolean => (descending ? a > b : a < b);
  const rest = all
    .map((item) => ({ item, place: placeOf(item) }))
    .filter(({ place }) => cursor === undefined || precedes(cursor, place))
    .sort((a, b) => (precedes(a.place, b.place) ? -1 : 1));
  const page = { items: rest.slice(0, limit).map(({ item }) => item), total: all.length };
  return rest.length > limit ? { ...page, nextCursor: rest[limit - 1]?.place } : page;
}
