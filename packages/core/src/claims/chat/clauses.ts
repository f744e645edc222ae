import { STRESS } from "../attitudes/lexicon.js";
import { CLOSERS, CORRECTIONS, FRAMES, MANNER_VERBS, OPENERS, PAUSED_OPENERS, REQUEST_VERBS } from "./lexicon.js";
import { mainVerbAt, wordsOf } from "./words.js";

/** One clause of a sentence, without the chatter around it. */
export interface Clause {
  text: string;
  /** The conjunction or mark that ties it to the clause before; empty for a sentence's first. */
  link: string;
  /** What an opening "speaking of ..." named. */
  topic: string | null;
  /** It was announced as a statement ("remember that ...") or as putting an error right. */
  isAnnounced: boolean;
  isCorrection: boolean;
}

/** No one states a fact in a longer sentence, and the bounds keep the work on a turn linear. */
const LONGEST_SENTENCE = 800;
const MOST_BOUNDARIES = 16;
const SENTENCE_END =
  /(?<=[.!?…])(?<!\b(?:[Dd]r|[Mm]rs?|[Mm]s|Prof|St|Mt|Jr|Sr|vs?|approx|Inc|Ltd|Ave|Rd|no(?=\. \d)|e\.g|i\.e|\p{Lu}\.\p{Lu})\.)(?<!(?<!\b(?:vitamin|plan|in|use|is|and|type) )\b[A-HJ-Z]\.)(?<![ap]\.m\.(?= [a-z])) |(?<=[。！？])/u;

const OPENER = new RegExp(`^(?:${PAUSED_OPENERS}(?: ?[,:!]| [-–—]|$)|${OPENERS}(?:[,:!]|(?= )|$)) ?`, "i");
const FRAME = new RegExp(`^${FRAMES} `, "i");
const CORRECTION = new RegExp(`^${CORRECTIONS}(?:[,:]| [-–—]|(?= (?:i|my|our|the)\\b)|$) ?`, "i");
const TOPIC =
  /^(?:speaking|talking) (?:of|about) (.+?)(?:[,:;] | [-–—] |$|(?<!things|stuff|that|what|how) (?=(?:i|my)\b))/i;
const CLOSER = new RegExp(`(?<=\\S+ \\S+)(?:,? ${CLOSERS})+$`, "i");
const END_MARKS = /(?<![.!?…,;: ])[.!?…,;: ]+$/;
const EMOJI = / ?(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\uFE0F|\u200D|(?<= )[:;]-?[()DP](?= |$))/gu;

const ADVERBS = `(?:(?:${OPENERS}|now|lately|recently|these days|nowadays|then|sometimes|currently),? ){0,3}`;
const SPEAKER = "(?:i|im|ive|we)\\b";
const PRONOUN = `(?:${SPEAKER}|(?:he|she|they|it|that'?s|there(?:'s| is| are)|this (?:is|will|was))\\b)`;
const QUESTION =
  "(?:(?:what|how|where|which|when|why|who)(?:(?<!who)'s| (?:\\w+ ){0,2}?(?:should|can|could|do|does|would|is|are) (?:i|you|we)\\b)|(?:can|could|would|will|do|did|have) (?:you|u)\\b|(?:should|can) i\\b|any (?:\\w+ )?(?:tips|ideas|suggestions|advice|recommendations|recs|thoughts)\\b)";
const AFTER_COMMA = `(?:${PRONOUN}|${QUESTION}|(?:(?:is|are|does|can|could|would) (?:it|that|this|there|they|these|those|i|we|someone|anyone)|what|how|why|any|please|pls|speaking of|maybe|give me|tell me|show me|help|suggest|recommend|find me|thanks|thank you|fight me|turns out|nothing beats|by the way|btw)\\b)`;
const BARE_VERB = "(?:prefer|like|love|hate|enjoy|use|live|work|am|have|don'?t|can'?t|not any ?more)\\b";

/** Where a new clause may begin. The named groups are those that need a look at the words on either side. */
const BOUNDARY = new RegExp(
  [
    "; ?|(?<!\\d) [-–—]+ | [-–—]+ (?!\\d)|—|\\.{3} ?",
    "(?<=^(?:about|as for|regarding) [\\w ]{2,30})[:,] ",
    `: (?=${ADVERBS}(?:${PRONOUN}|${QUESTION}|my ))`,
    ", (?=which\\b(?![^,]*(?:\\d|\\b(?:once|twice|times|every)\\b)))",
    `,? and (?=(?:${STRESS} ){0,2}(?:(?:dis)?liked?|loved?|hated?|enjoy(?:ed)?|(?:did|do)n'?t (?:\\w+ )?(?:like|enjoy)) (?:it|them|him|his|her|their)\\b)`,
    `,? and (?=(?:(?:was|am) (?:just )?wondering|(?:need|want|would like) (?:some|help|to know)|wanted to)\\b)`,
    `,? (?!(?<=now )and (?:then|again))(?:but|and|so|yet|though|although|plus) (?=${ADVERBS}(?:${PRONOUN}|${QUESTION}|please\\b|speaking of))`,
    `, (?:especially |mostly )?(?:because|since|as|while|whereas|considering) (?=${SPEAKER}|my )`,
    `,? but (?=${ADVERBS}${BARE_VERB})`,
    `, (?=(?:always|don'?t) ${MANNER_VERBS}\\b)|,? so (?=(?:just |always |never |don'?t )?(?:${[...REQUEST_VERBS].join("|")}) )`,
    "(?<conjunction>, (?:but|and|so|yet) | but | and (?=my |our |now |his |her ))",
    `, (?=${ADVERBS}${AFTER_COMMA})`,
    "(?<comma>, (?=my |our |the |now |his |her |their |(?!(?:who|which|that|where|and|but)\\b)(?:\\w+ ){1,3}(?:is|are) ))",
    `(?<!\\b(?:what|how|where|which|when|why|who|that|if|or|much|many|long)) (?=${QUESTION})(?<unmarked>)`,
  ].join("|"),
  "gi",
);
/** Openings that belong to the clause after them: "At work, I use Go", "When I travel, I ...". */
const ADVERBIAL =
  /^(?:at|in|on|for|from|after|before|during|when|whenever|if|unless|once|until|with|without|as (?:an?|of)|since(?! (?:i|we|my)\b)|every|last|next|this (?:\w+)$|these days|nowadays|now$|right now|lately|recently|currently|today|tomorrow|yesterday|usually|sometimes|going forward|growing up|back|\w+ \w+ ago)\b/i;
const GIVEN =
  /^(?:since|because|as|although|though|while|even though|given(?: that)?|considering(?: that)?|now that|seeing as) (?=(?:i|im|we|my|our)\b)/i;

export function sentencesOf(line: string): string[] {
  return line.split(SENTENCE_END).filter((sentence) => sentence.length <= LONGEST_SENTENCE);
}

export function withoutEndMarks(text: string): string {
  return text.replace(END_MARKS, "").replace(/\b(?:[ap]\.m|U\.[SK])$/, "$&.");
}

export function clausesOf(sentence: string): Clause[] {
  const text = withoutEndMarks(sentence.replace(EMOJI, "").trim());
  const boundaries = [...text.matchAll(BOUNDARY)];
  if (boundaries.length > MOST_BOUNDARIES) return [];
  const clauses: Clause[] = [];
  let from = 0;
  let link = "";
  for (const [index, boundary] of boundaries.entries()) {
    const end = boundary.index + boundary[0].length;
    const left = trimClause(text.slice(from, boundary.index), link);
    const right = text.slice(end, boundaries[index + 1]?.index);
    if (isInsideBrackets(text, boundary.index) || !divides(left.text, boundary, right)) continue;
    clauses.push(left);
    from = end;
    link = boundary[0].trim().toLowerCase() || ",";
  }
  return [...clauses, trimClause(text.slice(from), link)];
}

function isInsideBrackets(text: string, index: number): boolean {
  return text.lastIndexOf("(", index) > text.lastIndexOf(")", index);
}

function divides(left: string, boundary: RegExpExecArray, right: string): boolean {
  const mark = boundary[0].trim();
  // Chatter alone stays with what follows, which then knows how it was announced.
  if (left === "") return false;
  if (mark === "," && ADVERBIAL.test(left) && !/, (?:i|we|my)\b/i.test(left)) return false;
  const { conjunction, comma, unmarked } = boundary.groups ?? {};
  if (unmarked !== undefined) return /^(?:i|im|ive|my|we)\b.* \S+ ?/i.test(left);
  if (mark.toLowerCase() === "and" && !hasVerb(left)) return false;
  if (comma) return hasVerb(left) && hasVerb(right);
  if (!conjunction) return true;
  const following = trimClause(right, "").text;
  const endsList = mark === ", and" && /, (?:\S+ ){0,3}\S+$/.test(left.replace(/^\S+, /, ""));
  return (
    !endsList &&
    (mark === ", so" || hasVerb(following) || (mark.endsWith("but") && mark !== "but" && ADVERBIAL.test(following)))
  );
}

function hasVerb(text: string): boolean {
  return /^(?:i'm|im|i've|ive|had|got|went|gave|tried)\b/i.test(text) || mainVerbAt(wordsOf(text)) !== -1;
}

function trimClause(raw: string, link: string): Clause {
  const clause: Clause = { text: raw.trim(), link, topic: null, isAnnounced: false, isCorrection: false };
  const strip = (pattern: RegExp) => {
    const match = pattern.exec(clause.text);
    if (match) clause.text = clause.text.slice(match[0].length);
    return match;
  };
  // Few openers ever pile up, and a bound keeps a run of them cheap.
  for (let round = 0; round < 8; round += 1) {
    const before = clause.text;
    clause.topic = strip(TOPIC)?.[1] ?? clause.topic;
    if (strip(CORRECTION)) clause.isCorrection = true;
    const frame = strip(FRAME);
    if (frame && /remember|note|mind|forget|mention|know/i.test(frame[0])) clause.isAnnounced = true;
    strip(OPENER);
    strip(GIVEN);
    if (clause.text === before) break;
  }
  clause.text = withoutEndMarks(clause.text.replace(CLOSER, ""));
  return clause;
}
