/** Stands in for quoted speech. A clause that holds it gives no fact. */
export const SPEECH = "\uF8FE";

/** Matches a hidden title or name, with its marks. */
export const TITLE = /["'*`][\uE000-\uF8F0]["'*`]/;

const FIRST_SLOT = 0xe000;
const SLOTS = 0x18f0;
const QUOTED =
  /"([^"]*)(?:"|$)|`([^`]{1,80})`|(?<![\p{L}\p{N}*])\*([^*\s][^*]{0,80})\*(?!\*)|(?<![\p{L}\p{N}])'(\p{L}(?:[^']|(?<=\p{L})'(?=\p{L})){1,200})'(?![\p{L}\p{N}])/gu;
const SPEAKS = /\b(?:i|i'm|i've|my|we|you|is|are|was|am)\b/i;

/** Hides what stands between quotation marks, so that its words are never split or taken for the user's own. */
export class Quotes {
  readonly #hidden: string[] = [];
  #isOpen = false;

  /** Call it with each line in turn, since a quotation may run over several. */
  hide(line: string): string {
    // After a digit, the mark stands for inches.
    const text = `${this.#isOpen ? '"' : ""}${line}`
      .replace(/\*\*(?=\S)([^*]{1,200})\*\*/g, "$1")
      .replace(/(?<=^[^"]{0,300} \d{1,3}(?:\.\d)?)"/, "″");
    this.#isOpen = text.split('"').length % 2 === 0;
    return text.replace(QUOTED, (whole: string, ...groups: unknown[]) => {
      const inner = groups.slice(0, 4).find((group) => typeof group === "string") ?? "";
      const mark = whole.charAt(0);
      if (mark === "*" && /^[a-z]+$/.test(inner)) return inner;
      const stop = mark !== "`" && /[.,!?]$/.test(inner) ? inner.slice(-1) : "";
      const words = inner.slice(0, inner.length - stop.length);
      if (isSpeech(words) || !whole.endsWith(mark) || this.#hidden.length >= SLOTS) return SPEECH + stop;
      return `${mark}${String.fromCharCode(FIRST_SLOT + this.#hidden.push(words) - 1)}${mark}${stop}`;
    });
  }

  restore(text: string): string {
    return text
      .replace(/[\uE000-\uF8F0]/g, (slot) => this.#hidden[slot.charCodeAt(0) - FIRST_SLOT] ?? "")
      .replaceAll("″", '"');
  }
}

function isSpeech(quoted: string): boolean {
  const words = quoted.split(" ");
  if (words.length > 12) return true;
  const isTitleCase =
    words.length > 1 &&
    words.every((word) => /^(?:[^a-z]|(?:an?|the|of|to|in|on|and|for|at|with|from|by|or)$)/.test(word));
  return !isTitleCase && SPEAKS.test(quoted);
}
