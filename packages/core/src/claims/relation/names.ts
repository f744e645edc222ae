const NON_ASCII = /[^\0-\x7f]/;
const LATIN_ACCENTS = /(?<=\p{Script=Latin})\p{M}+/gu;

/** Lower case, with compatibility forms unified and Latin accents dropped. */
export function fold(text: string): string {
  const lower = NON_ASCII.test(text) ? text.normalize("NFKD").replace(LATIN_ACCENTS, "").normalize("NFC") : text;
  return lower.toLowerCase();
}

/** `+` and `#` count as letters, or C, C++ and C# would be one name. */
export const NAME_WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}+#]*/gu;

/** The same for every way of writing one name: case, accents, punctuation and a leading "the" do not count. */
export function nameKey(name: string): string {
  const words = fold(name).match(NAME_WORD) ?? [name.trim()];
  return (words.length > 1 && words[0] === "the" ? words.slice(1) : words).join(" ");
}
