import { readEnding } from "../attitudes/habits/ending.js";
import { BLAME, PRAISE, STRESS } from "../attitudes/lexicon.js";
import { parseAttitude } from "../attitudes/parse.js";
import { GOAL_NOUNS } from "../goals/lexicon.js";
import { readGoal } from "../goals/read.js";
import { FOREIGN_WORDS } from "../lexicon/grammar.js";
import { CONVERSATION, EMPTY_NOUNS, MANNER_VERBS, REQUEST_VERBS, STANDING, TIME_NOUNS } from "./lexicon.js";
import { mainVerbAt, type Word } from "./words.js";

/** `own` is about the speaker or what is theirs; `other` is about anything else. */
export type ClauseKind = "own" | "other" | "instruction" | "asking" | "steering" | "supposing" | "chatter";

const QUESTION =
  /^(?:(?:what|how|where|which|why|who|whose|whats)\b|when (?:is|are|do|does|did|will|should|can|was)\b|(?:do|does|did|is|are|am|was|were|have|has|can|could|will|would|should|shall|may)(?:n'?t|'t)? (?:i|you|u|we|he|she|it|they|there|this|that|these|those|my|our|the|an?|any\w*)\b|any )/i;
const SUPPOSING =
  /(?<!\b(?:even|wondering|wonder|sure|know|see|ask|check) )\b(?:if|unless)\b|^(?:maybe|perhaps|hopefully|ideally)\b/i;
const UNREAL =
  /\b(?:would|could|might|should)(?:n'?t|'ve)?\b|\b(?:i|we|he|she|it) may\b|'d (?!been|never|already|always)/i;
const WISHED_MANNER = /^i(?:'d| would) (?:\w+ )?(?:rather|prefer)\b/i;
const ADDRESSES_ASSISTANT = /\b(?:you|your|yours|u|ur)\b/i;
const LEAD_IN =
  /^(?:(?:now|lately|recently|currently|today|tonight|tomorrow|yesterday|these days|nowadays|right now|sometimes|usually|then|(?:last|this|next|every) \w+),? |(?:at|in|on|for|after|before|during|when|whenever|as|since|from|with|growing|back|\w+ \w+ ago)\b[^,]{0,80}, |(?:at|in|on|for|as|after|back) (?:[\w-]+ ){1,3}?(?=(?:i|we|my|our|the|user)\b))/i;
const SPEAKER = /^(?:i|we)(?:'m|'ve|'re|'d|'ll|m|ve)?(?= )/i;
const STEERING = new RegExp(
  `^(?: (?:am|was|have|had|been|would|will|could|do|feel|feeling|${STRESS})){0,5}? ${CONVERSATION}(?![\\w'])`,
  "i",
);
/** A passing intention or chore is worth keeping only when it is tied to a time, a number or a name. */
const PASSING = new RegExp(
  `^(?:i|we)(?:'ll| will|(?: ${STRESS})* (?:need|have|got) to|(?:'m| am) (?:${STRESS} )*(?:going to|gonna))\\b`,
  "i",
);
const TAKES_ADVICE =
  /(?:'ll|will|going to|gonna) (?:\w+ )?(?:try|check|look|give|keep|make sure|start with|consider|think|let)\b/i;
const ANNOUNCES_GOAL = new RegExp(`\\b(?:an?|my|another) (?:\\w+ ){0,3}${GOAL_NOUNS}(?: for myself)?$`, "i");
const OPINION = new RegExp(
  `\\b(?:${PRAISE}|${BLAME}|stunning|masterpiece|genius|cool|nice|good|bad|helpful|useful|perfect|true|important|crazy|weird|funny|unique|powerful|impressive|best|worst|` +
    "sounds?|seems?|feels?|felt|looks?|makes? sense|such an?|(?:so|too) (?!far)\\w+|really|truly|totally|definitely|often|me|(?:is|are|was|were) just|just (?!\\w+ed\\b|got|had|left|went|bought|became)\\w+)\\b",
  "i",
);

/** A verb that borrows its meaning from an earlier clause: "my son can't either". */
const ELLIPTICAL =
  /(?<!\bto )\b(?:do|does|did|is|are|was|has|have|can|will)(?:n'?t|'t| not)?(?: (?:too|either|as well|now|yet|any ?more))?$/i;

/** With no noun beside it, an amount is of something said before: "I'm on my fourth". */
const UNNAMED_AMOUNT =
  /\b(?:(?:at|to|on) (?:about |around )?\d|my (?:first|second|third|\w+th)\b|a (?:few|couple)\b|\d-\d|more$)/i;

/** Facts about the speaker with another subject. */
const ABOUT_SPEAKER =
  /^there(?:'s| is| are) .* (?:my|our) |^(?!that|this)\w+(?: \w+)? (?:gives? me (?!an? |some |hope|the )|makes? me (?:feel )?(?:sick|ill|nauseous|dizzy|drowsy|anxious|itch|sneeze)|keeps? me (?:up|awake))/i;

/** All that is left of "I do" or "I still can't" after the "I". */
const BARE_AUXILIARY =
  /^(?: (?:still|really|just|never|also|sure))?(?: (?:do|did|am|have|was|can?|will|not|[a-z]{1,2})(?:n'?t| not)?)?(?: (?:any ?more|now|too|either|yet))?$/i;

const PLEASE =
  "(?:please |pls |(?:can|could|would) you (?:please )?|i(?: want| need|'d like| would like) you to |you (?:should|must|can) )?";
const INSTRUCTION = new RegExp(
  `^${PLEASE}(?:(?:always|never|(?:don'?t|do not) ever) (?:${MANNER_VERBS})\\b|(?:call|address|refer to) me (?:as |by )?(?!(?:a|an|at|on|in|back|when|later|tomorrow|crazy|if)\\b)\\S+(?: \\S+){0,3}$|` +
    `stop (?:using|calling|adding|suggesting|saying|apologi[sz]ing|recommending)\\b|keep (?:all )?(?:your )?(?:answers|replies|responses)\\b)|` +
    `^${STANDING},? ${PLEASE}(?:always |never |only |don'?t |do not )?${MANNER_VERBS}\\b|^${PLEASE}(?:only |don'?t |do not )?${MANNER_VERBS}\\b.* (?:${STANDING}|any ?more|ever(?: again)?|(?<=(?:don'?t|do not) .*)again)$|` +
    `^(?:whenever|every time|any ?time|when) (?:i|you) [^,]+, ${PLEASE}(?:always |never |don'?t )?${MANNER_VERBS}\\b|` +
    "^(?!(?:i|we|my|our|the|it|he|she|they)\\b)\\w+ (?:with|in|by|all|the|my|every\\w*) .*from now on$|" +
    "^i (?:prefer|like|hate|don'?t like)(?: it)? (?:when|that) you\\b",
  "i",
);

/** Whether a clause is an instruction that outlasts the conversation, as opposed to a request for now. */
function isStandingInstruction(text: string): boolean {
  return INSTRUCTION.test(text);
}

export function kindOf(text: string, words: Word[]): ClauseKind {
  if (isStandingInstruction(text)) return "instruction";
  const body = text.replace(LEAD_IN, "").replace(LEAD_IN, "");
  if (isIdiomOfTaste(text)) return "own";
  if (readGoal(text) && !ADDRESSES_ASSISTANT.test(text) && !SUPPOSING.test(text)) return "own";
  if (QUESTION.test(body) || isRequest(words)) return "asking";
  if (SUPPOSING.test(text)) return "supposing";
  if (ADDRESSES_ASSISTANT.test(text)) return "asking";
  if (readEnding(text) && isEnglish(words)) return "own";
  if (SPEAKER.test(body)) return kindOfOwn(body, words);
  if (UNREAL.test(text) || ELLIPTICAL.test(text)) return "chatter";
  if (ABOUT_SPEAKER.test(body)) return "own";
  if (parseAttitude(text)) return isEnglish(words) ? "own" : "chatter";

  const subjectAt = words.findIndex((word) => word.start >= text.length - body.length);
  const clause = words.slice(Math.max(0, subjectAt));
  const verbAt = mainVerbAt(clause);
  if (verbAt === -1 || verbAt > 10 || clause[verbAt]?.lower === "am") return "chatter";
  const subject = clause.slice(0, verbAt);
  if (
    subject.some((word) => /^(?:my|our|i)$/.test(word.lower)) &&
    /^(?:my|our|the|one|both|all)\b|^\S+ and i\b/i.test(body)
  ) {
    const isEmpty =
      subject.some((word) => EMPTY_NOUNS.has(word.lower) && word.lower !== "one") &&
      /\b(?:chang|shift|evolv)/.test(body);
    return isEmpty || /^my (?:\w+ )?(?:question|point|guess|apologies)\b/i.test(body) ? "chatter" : "own";
  }
  const opensWithSubject =
    /^(?:DET|NOUN|PROPN|ADJ|NUM|VERB|X)$/.test(subject[0]?.tag ?? "") ||
    /^(?:he|she|they|it|his|her|their|its)\b/i.test(body);
  const hasEmptySubject = subject.some(
    (word) => EMPTY_NOUNS.has(word.lower) || /^(?:i|some|people|life|everyone)$/.test(word.lower),
  );
  const saysSomething = clause.length > verbAt + 1;
  const isOpinion = OPINION.test(body) && !(/\d/.test(body) && /\b(?:me|my)\b/.test(body));
  return opensWithSubject && !hasEmptySubject && saysSomething && isEnglish(words) && !isOpinion ? "other" : "chatter";
}

/** "I could eat it every day" is nothing unreal, and "give me tea any day" is no request. */
function isIdiomOfTaste(text: string): boolean {
  return /^(?:i could|i wouldn'?t say|give me) /i.test(text) && parseAttitude(text) !== null;
}

function kindOfOwn(body: string, words: Word[]): ClauseKind {
  if (readGoal(body) || (/^i (?:really )?think /i.test(body) && parseAttitude(body))) return "own";
  const predicate = body.replace(SPEAKER, "");
  if (STEERING.test(predicate) || ANNOUNCES_GOAL.test(body)) return "steering";
  if (UNREAL.test(body) && !WISHED_MANNER.test(body)) return "chatter";
  if (PASSING.test(body) && (TAKES_ADVICE.test(body) || !isSpecific(words))) return "chatter";
  const hasNoun = words.some(
    (word, index) => index > 0 && /^(?:NOUN|PROPN)$/.test(word.tag) && !EMPTY_NOUNS.has(word.lower),
  );
  if (!hasNoun && UNNAMED_AMOUNT.test(body)) return "chatter";
  return opensInEnglish(body, words) && !BARE_AUXILIARY.test(predicate) ? "own" : "chatter";
}

/** Whether a clause holds a number, a name or a time. */
export function isSpecific(words: Word[]): boolean {
  return words.some(
    (word, index) =>
      (word.tag === "NUM" && word.lower !== "one") ||
      /\d/.test(word.text) ||
      (index > 0 && word.tag === "PROPN" && word.lower !== "i") ||
      (TIME_NOUNS.has(word.lower) && !/^(?:time|while|may|past|future)$/.test(word.lower)),
  );
}

function isRequest(words: Word[]): boolean {
  const [first, second] = /^(?:just|now|then)$/.test(words[0]?.lower ?? "") ? words.slice(1) : words;
  if (
    !first ||
    !REQUEST_VERBS.has(first.lower) ||
    (first.lower === "do" &&
      /^(?:n'?t|not)$/.test(second?.lower ?? "") &&
      /^(?:like|enjoy|really)$/.test(words[2]?.lower ?? ""))
  )
    return false;
  // The same words open statements as nouns: "Build fails on CI", "Order 5521 was cancelled".
  const isNoun =
    /^(?:is|are|was|has|fails|failed)$/.test(second?.lower ?? "") ||
    (/\d/.test(second?.text ?? "") && /^(?:is|was|has)$/.test(words[2]?.lower ?? ""));
  const opensCompound =
    second?.tag === "NOUN" && /^(?:VERB|AUX)$/.test(words[2]?.tag ?? "") && /s$/.test(words[2]?.lower ?? "");
  return !isNoun && !opensCompound;
}

/** "I" is also a word of Italian and Danish, and "im" one of German. */
function opensInEnglish(body: string, words: Word[]): boolean {
  const foreign = words.filter((word) => FOREIGN_WORDS.has(word.text)).length;
  if (/^im /i.test(body)) return foreign === 0;
  if (!/^i /i.test(body)) return true;
  const verb = words[words.findIndex((word) => word.lower === "i") + 1];
  if (verb?.isKnown) return foreign < 2;
  return foreign === 0 && words.filter((word) => !word.isKnown && word.text === word.lower).length === 1;
}

function isEnglish(words: Word[]): boolean {
  const plain = words.filter((word, index) => /^\p{L}+$/u.test(word.text) && (index === 0 || word.text === word.lower));
  // Before a capital, such a word is part of a name: "Los Angeles", "van Gogh".
  const foreign = plain.filter(
    (word) => FOREIGN_WORDS.has(word.lower) && !/^\p{Lu}/u.test(words[words.indexOf(word) + 1]?.text ?? ""),
  );
  const unknown = plain.filter((word) => !word.isKnown).length;
  if (foreign.length > 0) return foreign.length === 1 && foreign[0] !== words[0] && unknown === 0;
  return unknown <= Math.max(2, plain.length / 2);
}
