import type { NamespaceListing } from "./operations.js";

const WILDCARD = "*";

/** The labels that every match begins with. */
export function fixedPrefix({ matchConditions }: NamespaceListing): string[] {
  const path = matchConditions?.find(({ matchType }) => matchType === "prefix")?.path ?? [];
  return path.includes(WILDCARD) ? path.slice(0, path.indexOf(WILDCARD)) : path;
}

/** Matches, shortens, sorts and pages as `InMemoryStore` does. */
export function pageOfNamespaces(all: readonly string[][], listing: NamespaceListing): string[][] {
  const { matchConditions, maxDepth, offset, limit } = listing;
  const matching = all.filter((namespace) =>
    (matchConditions ?? []).every(({ matchType, path }) => {
      const start = matchType === "prefix" ? 0 : namespace.length - path.length;
      const fits = (label: string, index: number) => label === WILDCARD || label === namespace[start + index];
      return path.length <= namespace.length && path.every(fits);
    }),
  );
  const shortened = matching.map((namespace) => namespace.slice(0, maxDepth));
  return [...new Map(shortened.map((namespace) => [JSON.stringify(namespace), namespace])).values()]
    .sort((a, b) => a.join(":").localeCompare(b.join(":")))
    .slice(offset, offset + limit);
}
