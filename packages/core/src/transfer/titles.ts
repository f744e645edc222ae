/** A title that only says what kind of file this is. */
const NAMES_THE_FILE = new RegExp(
  `^(?:${[
    "(?:here (?:is|are) )?(?:all )?(?:(?:the|my|your|user|user s|saved|stored|long term|personal|general|chatgpt|claude) )*" +
      "(?:facts|memory|memories|notes|profile|information|things|model set context)(?: about (?:me|you|the user))?",
    "(?:here (?:is|s) )?(?:what|everything) i (?:remember|know) about you",
    "about (?:me|the user)",
    "(?:memory|claude|agents|user) md",
  ].join("|")})$`,
);

export function givesMeaning(title: string): boolean {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return title !== "" && !NAMES_THE_FILE.test(words.join(" "));
}

/** The words of a key or a relation's name: "works_at" and "worksAt" are "works at". */
export function wordsOfName(name: string): string {
  if (/\s/.test(name)) return name;
  const words = name.replaceAll("_", " ").replace(/(?<=\p{Ll})\p{Lu}/gu, " $&");
  return words === name ? name : words.toLowerCase();
}
