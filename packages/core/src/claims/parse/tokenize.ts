import { FOREIGN_WORDS } from "../lexicon/grammar.js";
import { amountAt } from "./amounts.js";
import { joinPhrases } from "./phrases.js";
import { type Piece, scan } from "./scan.js";
import { tag } from "./tag.js";
import { timeAt } from "./times.js";
import { fuse, type Token } from "./token.js";

const OTHER_SCRIPT = /[^\p{Script=Latin}\P{L}]/u;
/** A listed word of another language counts for two, and any other word that English lacks for one. */
const SIGNS_OF_A_LANGUAGE = 3;
const GRAMMATICAL = /^(?:AUX|DET|ADP|PRON|POSS)$/;

function joinMeasures(tokens: readonly Token[], saidAt: string): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    const found = timeAt(tokens, at, saidAt) ?? amountAt(tokens, at);
    if (!found) {
      joined.push(tokens[at] as Token);
      continue;
    }
    const { measure, length } = found;
    const key = `${measure.dimension}:${Object.values(measure.fields).join("-")}`;
    joined.push(fuse(tokens.slice(at, at + length), { measure, key, pos: "NUM", name: false, known: true }));
    at += length - 1;
  }
  return joined;
}

/** Names and numbers say nothing of the language, so only the other words vote. */
function votesOf(tokens: readonly Token[]): Record<"english" | "foreign" | "unknown", number> {
  let [english, foreign, unknown] = [0, 0, 0];
  for (const [i, token] of tokens.entries()) {
    if (token.pos === "PUNCT" || /\d/.test(token.lower) || (token.name && i > 0)) continue;
    if (FOREIGN_WORDS.has(token.lower) || OTHER_SCRIPT.test(token.lower)) foreign += 1;
    else if (token.known) english += GRAMMATICAL.test(token.pos) && token.lower.length > 2 ? 2 : 1;
    else if (!token.name && token.pos !== "POSS") unknown += 1;
  }
  return { english, foreign, unknown };
}

function isEnglish(tokens: readonly Token[]): boolean {
  const { english, foreign, unknown } = votesOf(tokens);
  return (
    (english > foreign * 1.5 && english * 3 > unknown) ||
    (foreign + unknown === 0 && tokens.some((token) => token.pos === "PUNCT"))
  );
}

const hasWords = (pieces: readonly Piece[]) => pieces.some(({ lower }) => /\p{L}/u.test(lower));

/** More than not being English: a lone "ya" is a yes, and a word that English lacks may name a drug or a tool. */
export function isAnotherLanguage(text: string): boolean {
  const tokens = tag(scan(text));
  const { foreign, unknown } = votesOf(tokens);
  const hasEnoughSigns = OTHER_SCRIPT.test(text) || 2 * foreign + unknown >= SIGNS_OF_A_LANGUAGE;
  return hasEnoughSigns && !isEnglish(tokens);
}

/** The tokens of a text, or `null` if it is not English. */
export function tokenize(text: string, saidAt: string): Token[] | null {
  const pieces = scan(text);
  if (!hasWords(pieces)) return null;
  const tokens = tag(pieces);
  return isEnglish(tokens) ? joinMeasures(joinPhrases(tokens), saidAt) : null;
}
