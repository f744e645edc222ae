// Whether a clause tells what is so, what was, what is intended or only what might be.
import type { Claim } from "../../memory/memory.js";
import { isDate, isOneOf, isTagged, type Token, wordsAsPhrase } from "../../text/token.js";
import { phraseList } from "../../text/word-lists.js";
import type { VerbGroup } from "./verb-group.js";
import { CHANGE_VERBS, ENDING_VERBS } from "./verbs.js";

const CONDITIONS = phraseList("if, unless, suppose, imagine, assuming, hypothetically");
const DOUBTS =
  phraseList(`might, could, maybe, perhaps, possibly, almost, nearly, probably, hopefully, not sure, someday,
  thinking about, thinking of, considering, whether, wondering, wish, hope to, hopes to, hoping`);
const INTENTIONS =
  phraseList(`plan to, plan is to, plans to, planning, intend to, intends to, want to, wants to, would like to,
  about to, aim to, aims to, aiming to, goal is to, trying to, eventually, soon`);
/** With these, "will" and "is switching" tell of a change that has begun. */
const FROM_NOW = phraseList("from now on, going forward, now, instead, no longer");

/** Whether the clause's verb is a listed one that gives a state, as "live in" does, or begins one, as "move to" does. */
interface Attribute {
  isState: boolean;
  isArrival: boolean;
}

/** Names and figures are left out: "Hope" and "almost ten years" hint at nothing. */
function holdsPhrase(tokens: readonly Token[], phrases: readonly string[]): boolean {
  const wording = wordsAsPhrase(tokens.filter(({ isName, measure }) => !isName && !measure));
  return phrases.some((phrase) => wording.includes(` ${phrase} `));
}

function isAhead(tokens: readonly Token[], verb: VerbGroup): boolean {
  const [link, next] = tokens.slice(tokens.indexOf(verb.main) + 1);
  const isGoingTo = isOneOf(verb.main, "going") && isOneOf(link, "to") && isTagged(next, "VERB", "AUX");
  const isUnderWay = verb.isProgressive && verb.tense === "present" && verb.helpers.length > 0;
  const isComingChange = isUnderWay && ["move", "relocate", "leave", "start", "join", "retire"].includes(verb.action);
  return (verb.tense === "future" || isGoingTo || isComingChange) && !verb.isNegated && !holdsPhrase(tokens, FROM_NOW);
}

/** An event, or a state that has ended. A change is neither, nor is "was approved": they tell how things stand since. */
function isOver(tokens: readonly Token[], verb: VerbGroup, { isArrival, isState }: Attribute): boolean {
  const isChange = isArrival || verb.phase !== null || CHANGE_VERBS.has(verb.action) || ENDING_VERBS.has(verb.action);
  const isOutcome = verb.isPassive && !isState && !tokens.some(isDate);
  return verb.tense === "past" && !isChange && !isOutcome;
}

export function modalityOf(
  { tokens, sentence }: { tokens: readonly Token[]; sentence: readonly Token[] },
  verb: VerbGroup | null,
  attribute: Attribute,
): Claim["modality"] {
  const isAsked = isOneOf(sentence.at(-1), "?");
  if (isAsked || holdsPhrase(sentence, CONDITIONS) || holdsPhrase(tokens, DOUBTS)) return "hypothetical";
  if (holdsPhrase(tokens, INTENTIONS) || (verb && isAhead(tokens, verb))) return "planned";
  const isUnreal =
    verb?.helpers.some((helper) => isOneOf(helper, "would", "may")) && !["like", "prefer"].includes(verb.action);
  if (isUnreal) return "hypothetical";
  return verb && isOver(tokens, verb, attribute) ? "past" : "stated";
}
