/** A regular expression's source that matches any one of a table's patterns, which a comma and a space divide. */
export function anyOf(table: string): string {
  const patterns = table
    .split(/,\s/)
    .map((pattern) => pattern.trim().replace(/\s+/g, " "))
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  return `(?:${patterns.join("|")})`;
}

/** The words of a table that separates them by white space. */
export function wordSet(table: string): ReadonlySet<string> {
  return new Set(table.trim().split(/\s+/));
}

/** Straight quotes and apostrophes in place of curly ones. The length stays the same, so offsets carry over. */
export function withPlainQuotes(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** A form that a noun's singular and plural share. It is for comparing and need not be a word. */
export function numberless(word: string): string {
  if (word.length < 4 || /\d/.test(word)) return word;
  return word.replace(/(?:ies|ie|y)$/, "i").replace(/(?<=ch|sh|x|ss|o)es$|(?<![su]|si)s$|(?<=ch|o)e$/, "");
}
