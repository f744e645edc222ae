import { wordsOf } from "./tokenizer.js";

/** The same for every way of writing one name: case, accents, punctuation and a leading "the" do not count. */
export function nameKey(name: string): string {
  const words = wordsOf(name);
  if (words.length === 0) return name.trim();
  return (words.length > 1 && words[0] === "the" ? words.slice(1) : words).join(" ");
}
