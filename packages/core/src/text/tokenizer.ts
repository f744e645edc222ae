import { AUXILIARIES, MODALS } from "./function-words.js";
import type { Piece } from "./token.js";
import { wordSet } from "./word-lists.js";

/** `+` and `#` count as letters, or C, C++ and C# would be one word. */
export const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}+#]*/gu;

export const isWordlike = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

// Identifiers such as build-07, 2.1.4 and #412 stay whole, which a general tokenizer does not allow.
const LETTERS = String.raw`[\p{L}\p{M}\p{N}]+`;
const INSIDE_WORD = "[-_.@'’]";
const BETWEEN_DIGITS = String.raw`(?<=\d)[:,/](?=\d)`;
const CURRENCY_OR_TAG = "[$€£¥₹#@]";
const SIGN = String.raw`(?<!\S)[-+](?=\d)`;
const SUFFIX = String.raw`\+\+|[+#%]|°[CF]?`;
const COMPOUND = `(?:${CURRENCY_OR_TAG}|${SIGN})?${LETTERS}(?:(?:${INSIDE_WORD}|${BETWEEN_DIGITS})${LETTERS})*(?:${SUFFIX})?`;
const ADDRESS = String.raw`https?://\S*[^\s.,;!?)]`;
const PATH = String.raw`(?<!\S)~?/[\w./-]*\w`;
const PIECE = new RegExp([ADDRESS, PATH, COMPOUND, "->", String.raw`\n|\S`].join("|"), "gu");

/** A name follows these, so their full stop ends no sentence. */
export const TITLES = ["Mr", "Mrs", "Ms", "Dr", "Prof"];
const ABBREVIATIONS = wordSet(
  `${TITLES.join(" ").toLowerCase()} st mt jr sr inc ltd corp co v vs etc e.g i.e a.m p.m u.s u.k approx`,
);
const SYMBOLS = new Map(Object.entries({ "&": "and", "=": "is", "@": "at", "→": "to", "->": "to", "~": "about" }));
const CLITICS = new Map(Object.entries({ m: "am", re: "are", ve: "have", ll: "will", d: "would", s: "'s" }));
/** Those that no rule gives, and those that people type with no apostrophe. */
const CONTRACTIONS = new Map(
  Object.entries({
    "can't": "can not",
    cant: "can not",
    cannot: "can not",
    "won't": "will not",
    wont: "will not",
    im: "i am",
    ive: "i have",
    weve: "we have",
    hes: "he is",
    shes: "she is",
    theyre: "they are",
    thats: "that is",
    "let's": "let us",
    gonna: "going to",
    wanna: "want to",
  }),
);

export const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);

const LATIN_ACCENTS = /(?<=\p{Script=Latin})\p{M}+/gu;

/** Lower case, with compatibility forms unified and Latin accents dropped. */
export function fold(text: string): string {
  const plain = isAscii(text) ? text : text.normalize("NFKD").replace(LATIN_ACCENTS, "").normalize("NFC");
  return plain.toLowerCase();
}

/** The folded runs of letters and digits. */
export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** The two words of a contraction. */
function expand(lower: string): string[] | undefined {
  const listed = CONTRACTIONS.get(lower);
  if (listed) return listed.split(" ");
  if (!lower.endsWith("nt") && !lower.includes("'")) return undefined;
  const denied = lower.replace(/n'?t$/, "");
  if (denied !== lower && (AUXILIARIES.has(denied) || MODALS.has(denied))) return [denied, "not"];
  const apostrophe = lower.lastIndexOf("'");
  const clitic = apostrophe > 0 ? CLITICS.get(lower.slice(apostrophe + 1)) : undefined;
  return clitic ? [lower.slice(0, apostrophe), clitic] : undefined;
}

/** Cuts a text into words and marks, with contractions and symbols written out. */
export function piecesOf(source: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const text of source.match(PIECE) ?? []) {
    const start = source.indexOf(text, end);
    end = start + text.length;
    const lower = text.toLowerCase().replaceAll("’", "'");
    const attachedTo = pieces.at(-1)?.end === start ? (pieces.at(-1)?.lower ?? "") : "";
    if (text === "." && ABBREVIATIONS.has(attachedTo)) continue;
    const [host, clitic] = expand(lower) ?? [];
    if (host && clitic) {
      const cut = Math.min(start + host.length, end);
      const written = lower.startsWith(host) ? source.slice(start, cut) : host;
      pieces.push({ text: written, lower: host, start, end: cut }, { text: clitic, lower: clitic, start: cut, end });
    } else {
      const isPluralPossessive = lower === "'" && attachedTo.endsWith("s");
      const word = isPluralPossessive ? "'s" : SYMBOLS.get(lower);
      pieces.push({ text: word ?? text, lower: word ?? lower, start, end });
    }
  }
  return pieces;
}
