// What an episode says that could recur, and how a recurring one is worded as a fact.

import { readStatement } from "../claims/read.js";
import { hintsOf } from "../ingest/derive.js";
import { sourceIdsOf } from "../ingest/new-record.js";
import { CHAT } from "../memory/chat.js";
import type { MemoryRecord } from "../memory/records.js";
import type { CheckedItem } from "../memory/schemas.js";
import { REDACTED } from "../privacy/credentials.js";
import { ownWords } from "../reading/own-words.js";
import { openerLength } from "../text/openers.js";
import { isQuestion, sentencesOf } from "../text/sentences.js";
import { verbBase } from "../text/tagger.js";
import { termsOf } from "../text/terms.js";
import { isTagged, type Token } from "../text/token.js";
import { tokensOf } from "../text/tokens.js";
import { wordSet } from "../text/word-lists.js";
import { type Particulars, particularsOf } from "./particulars.js";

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
  particulars: Particulars;
}

/** A question, or a sentence that opens with its verb. */
function isRequest(text: string, [first]: readonly Token[]): boolean {
  return isQuestion(text) || (first?.pos === "VERB" && first.lower === verbBase(first.lower));
}

const hasSubstance = (token: Token): boolean => isTagged(token, "NOUN", "PROPN", "ADJ") && !COURTESIES.has(token.lower);

/** A note's sentences, or a turn's requests. What a turn states is already a fact, or was passing or someone else's. */
export function mentionsIn(episode: MemoryRecord): Mention[] {
  const isTurn = episode.kind === "turn";
  const isPassing = !isTurn && sourceIdsOf(episode).length > 0;
  if (isPassing || episode.category === CHAT.pasted) return [];
  return sentencesOf(isTurn ? ownWords(episode.text).text : episode.text)
    .filter((sentence) => sentence.length <= LONGEST_MENTION && !sentence.includes(REDACTED))
    .slice(0, MENTIONS_PER_EPISODE)
    .flatMap((sentence) => {
      const tokens = tokensOf(sentence, episode.at);
      const words = tokens.slice(openerLength(tokens));
      if (isTurn && !(words.some(hasSubstance) && isRequest(sentence, words))) return [];
      const text = isTurn ? sentence.slice(words[0]?.start).replace(/[.!?]{1,9}$/, "") : sentence;
      return {
        episode,
        text,
        terms: termsOf(text),
        isEnglish: tokens.length > 0,
        particulars: particularsOf(words, !isTurn),
      };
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
