function entries(list: string): string[] {
  return list
    .split(/,\s|\n/)
    .filter((entry) => entry.trim() !== "")
    .map((entry) => entry.trim());
}

/** A set of words and phrases, written apart by commas or line breaks. */
export function words(list: string): ReadonlySet<string> {
  return new Set(entries(list));
}

/** Maps each word to the name of its group. A word in two groups belongs to the later one. */
export function groups<Name extends string>(lists: Record<Name, string>): ReadonlyMap<string, Name> {
  const names = Object.keys(lists) as Name[];
  return new Map(names.flatMap((name) => entries(lists[name]).map((entry) => [entry, name] as const)));
}

/** Matches any of the listed phrases as whole words. An entry may use the syntax of a regular expression. */
export function anyOf(list: string): RegExp {
  return new RegExp(`(?:^| )(?:${entries(list).join("|")})(?= |$)`);
}
