// Whether a clause tells what is so, what was, what is intended or only what might be.
import type { Claim } from "../../memory/memory.js";
import { isDate, isOneOf, isTagged, type Token, wordingOf } from "../../text/token.js";
import { phraseList } from "../../text/word-lists.js";
import type { Segment } from "./segments.js";
import type { VerbGroup } from "./verb-group.js";

const CONDITIONS = phraseList("if, unless, suppose, imagine");
const DOUBTS = phraseList(`might, could, maybe, perhaps, possibly, almost, nearly, probably, hopefully, not sure,
  thinking about, thinking of, considering, whether, wish, hope to, hopes to, hoping`);
const INTENTIONS = phraseList(`plan to, plans to, planning, intend to, intends to, want to, wants to, would like to,
  about to, aim to, aims to, aiming to, trying to, soon, am moving, is moving, are moving`);
/** With these, "will" tells of a change that has begun. */
const FROM_NOW = phraseList("from now on, going forward, now, instead, no longer");

/** Names are left out: "Hope" hints at nothing. */
function mentions(tokens: readonly Token[], phrases: readonly string[]): boolean {
  const wording = wordingOf(tokens.filter(({ isName, measure }) => !isName && !measure));
  return phrases.some((phrase) => wording.includes(` ${phrase} `));
}

/** `isNews` says that the verb tells of a change, and so of how things stand since. */
export function modalityOf({ tokens, sentence }: Segment, verb: VerbGroup | null, isNews: boolean): Claim["modality"] {
  const isAsked = isOneOf(sentence.at(-1), "?");
  if (isAsked || mentions(sentence, CONDITIONS) || mentions(tokens, DOUBTS)) return "hypothetical";
  const isGoingTo = verb?.main.lower === "going" && isTagged(tokens[tokens.indexOf(verb.main) + 2], "VERB", "AUX");
  const isAhead = (verb?.tense === "future" || isGoingTo) && !verb?.isNegated && !mentions(tokens, FROM_NOW);
  if (isAhead || mentions(tokens, INTENTIONS)) return "planned";
  const isUnreal = verb?.helpers.some((helper) => isOneOf(helper, "would", "may"));
  if (isUnreal && verb?.action !== "like" && verb?.action !== "prefer") return "hypothetical";
  // So does "was approved".
  const isOutcome = verb?.isPassive && !tokens.some(isDate);
  return verb?.tense === "past" && !isNews && !isOutcome ? "past" : "stated";
}
