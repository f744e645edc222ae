// What an episode says that could recur, and how a recurring one is worded as a fact.
import { clausesOf, sentencesOf } from "../claims/chat/clauses.js";
import { REDACTED } from "../claims/chat/credentials.js";
import { kindOf } from "../claims/chat/kinds.js";
import { ownLines } from "../claims/chat/own-words.js";
import { wordsOf } from "../claims/chat/words.js";
import { withPlainQuotes, wordSet } from "../claims/phrases.js";
import { readStatement } from "../claims/read.js";
import { termsOf } from "../claims/terms.js";
import { hintsOf } from "../ingest/derive.js";
import type { MemoryRecord } from "../memory/records.js";
import type { CheckedItem } from "../memory/schemas.js";

const MENTIONS_PER_EPISODE = 12;
const LONGEST_MENTION = 300;

/** Words that keep a conversation going, and make no pattern however often they come. */
const COURTESIES = wordSet(`
  thanks thank hello hi hey bye goodbye morning afternoon evening night day today help question questions favor favour
  good great nice fine okay ok sure sorry welcome much more lot bit thing things something anything everything else
  time one other next last same right idea ideas tip tips suggestion suggestions advice thoughts example examples
`);
/** A request for a way of answering, as opposed to a request for an answer. */
const ASKS_FOR_MANNER =
  /^(?:(?:please|(?:can|could|would|will) you) )*(?:use|stick (?:to|with)|switch to|(?:answer|reply|respond|write) in|(?:give|show|put|write|say|convert|send)(?: me)? (?:that|it|this|these|those|them|everything) (?:in|into|to|as)) (.{2,40}?)(?:,? (?:please|instead|again|here|for (?:me|this|that)))*$/i;

export interface Mention {
  episode: MemoryRecord;
  text: string;
  terms: string[];
  /** The models can compare it with other wordings. Other text recurs only word for word. */
  isEnglish: boolean;
}

/** A note's sentences, or a turn's requests: what a turn states is already a fact. */
export function mentionsIn(episode: MemoryRecord): Mention[] {
  const isTurn = episode.kind === "turn";
  const sentences = (isTurn ? ownLines(withPlainQuotes(episode.text)) : episode.text.split("\n")).flatMap(sentencesOf);
  const texts = isTurn ? sentences.flatMap(clausesOf).map(({ text }) => text) : sentences.map((text) => text.trim());
  return texts
    .filter((text) => text !== "" && text.length <= LONGEST_MENTION && !text.includes(REDACTED))
    .slice(0, MENTIONS_PER_EPISODE)
    .flatMap((text) => {
      const words = wordsOf(text);
      const hasSubstance = words.some(({ tag, lower }) => /^(?:NOUN|PROPN|ADJ)$/.test(tag) && !COURTESIES.has(lower));
      if (isTurn && !(hasSubstance && kindOf(text, words) === "asking")) return [];
      const isEnglish = words.filter(({ isKnown }) => isKnown).length > words.length * 0.6;
      return { episode, text, terms: termsOf(text), isEnglish };
    });
}

/** The fact that a pattern establishes. Its mentions come most typical first. */
export function factFrom([typical, ...others]: readonly [Mention, ...Mention[]]): Pick<
  CheckedItem,
  "text" | "claim" | "cardinality"
> {
  const { text, episode } = typical;
  const recurring = (attribute: string): Pick<CheckedItem, "claim" | "cardinality"> => ({
    claim: { subject: "user", attribute, value: text },
    cardinality: "many",
  });
  if (episode.kind !== "turn") {
    const isState = readStatement(text, hintsOf(episode)).claim?.modality === "stated";
    return isState ? { text } : { text: `Recurring: ${text}`, ...recurring("recurring event") };
  }
  const manners = [typical, ...others].flatMap((mention) => ASKS_FOR_MANNER.exec(mention.text)?.[1] ?? []);
  const [manner] = manners.sort((a, b) => b.length - a.length);
  return manner
    ? { text: `User prefers ${manner}` }
    : { text: `User often asks: ${text}`, ...recurring("recurring request") };
}
