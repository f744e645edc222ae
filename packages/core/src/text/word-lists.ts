/** The words of a list that separates them by white space. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** The phrases of a list that separates them by commas. */
export function phraseList(list: string): string[] {
  return list.split(",").map((phrase) => phrase.trim());
}

/** Maps each phrase to the name of its list. */
export function phraseGroups<Name extends string>(lists: Record<Name, string>): ReadonlyMap<string, Name> {
  const names = Object.keys(lists) as Name[];
  return new Map(names.flatMap((name) => phraseList(lists[name]).map((phrase) => [phrase, name] as const)));
}
