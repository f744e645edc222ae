import { AFTERTHOUGHTS, DEVOTEES } from "./lexicon.js";

export type Stance = "likes" | "dislikes" | "no longer likes" | "no longer dislikes";

/** A statement of liking or disliking, cut into the speaker's own words. */
export interface AttitudeWords {
  subject: string;
  stance: Stance;
  target: string;
  /** Whatever follows the target: a reason, a comparison, an adverb. */
  rest: string;
  /** `habit` is "used to"; `past` is a simple past, as in a verdict on a film. */
  tense: "present" | "past" | "habit";
  /** It chooses among alternatives: "prefer", "favourite". */
  isChoice: boolean;
}

const PAUSE = "$|[;:(]|, (?=\\w+ \\w+ )| [-–—] ";
const REASON =
  "because|since|but|though|although|especially|particularly|and (?:i|now|went|moved|switched|it|they|his|her|its|their)|for (?:its|his|her|their)";
const COMPARISON =
  "(?:(?:much|way|far|even) )?(?:(?:more|less|better) )?than|as much as|(?:as|like|the way) i (?:used|did|once|was)|over(?= )|" +
  "instead of|rather than|whereas|(?<=, )not|compared (?:to|with)";
const TARGET_END = new RegExp(`(?:,? ${AFTERTHOUGHTS})*(?:${PAUSE}|,? (?:${REASON}|${COMPARISON})\\b)`, "i");
const FAN_END = new RegExp(` (?:${DEVOTEES}|person)\\b`, "i");

/** Divides a verb's object into the thing and whatever follows it. In "a jazz fan" the thing comes first. */
export function cutTarget(object: string, isFan: boolean): [target: string, rest: string] {
  const title = /^(["*_]).+?\1(?=$|,| (?:and|but|so|because)\b)/.exec(object)?.[0];
  const end = title?.length ?? object.search(isFan ? FAN_END : TARGET_END);
  return [object.slice(0, end).replace(/,$/, ""), object.slice(end)];
}
