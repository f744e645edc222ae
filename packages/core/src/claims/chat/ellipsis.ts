import { readEnding } from "../attitudes/habits/ending.js";
import { WHEN_IT_ENDED } from "../attitudes/habits/lexicon.js";
import { STRESS } from "../attitudes/lexicon.js";
import { parseAttitude } from "../attitudes/parse.js";
import { AIMING, GOAL_NOUNS, INTENDING, REVISING } from "../goals/lexicon.js";
import { quantitiesIn } from "../goals/quantity.js";
import { readGoal } from "../goals/read.js";
import type { Clause } from "./clauses.js";
import { UNSAID_I, UNSAID_I_AM, WEARING_OFF } from "./lexicon.js";

const SUBJECTLESS = new RegExp(
  `^(?:(?:just|recently|finally|already|now|currently) )?(?:(${UNSAID_I})|${UNSAID_I_AM})(?![\\w'])`,
  "i",
);
const JOINED_VERB =
  /^((?:now|lately|these days),? )?((?:prefer|like|love|hate|enjoy|use|live|work|am|have|don'?t|can'?t) (?!you).*)/i;
const JOINED_ATTITUDE = /^(?!i\b|we\b)(?:[\w']+ ){1,4}(?:it|them|him|his|her|their)\b/i;
const OPENS_WITH_VERB =
  /^(?:(?:just|finally|recently) )?(?:(?!bored|tired|fed)\w+ed|had to|gave|quit|cut|went|swore|don'?t|can'?t) /i;

/** Supplies the "I" that terse notes and joined verbs leave out. */
export function withSubject({ text, link }: Clause, previous: Clause | undefined): string {
  const followsSpeaker = /^i\b/i.test(previous?.text ?? "");
  if (link.endsWith("and") && followsSpeaker && JOINED_ATTITUDE.test(text) && parseAttitude(`I ${text}`))
    return `I ${text}`;
  if (link === "" && /^been \w+ing\b/i.test(text)) return `I've b${text.slice(1)}`;
  const joined = JOINED_VERB.exec(text);
  if (joined && link.endsWith("but") && followsSpeaker) return `${joined[1] ?? ""}I ${joined[2]}`;
  const followsOther = link !== "" && /^(?:he|she|they|my|our|the)\b/i.test(previous?.text ?? "");
  if (followsOther || / (?:is|are|was) /.test(text)) return text;
  const uncapitalised = text.charAt(0).toLowerCase() + text.slice(1);
  const terse = SUBJECTLESS.exec(text);
  if (terse) return `${terse[1] ? "I" : "I'm"} ${uncapitalised}`;
  return OPENS_WITH_VERB.test(text) && readEnding(`I ${uncapitalised}`) ? `I ${uncapitalised}` : text;
}

const BARE_FAN = /(?<=\b(?:i'm|im|i am) .{0,20})\ba (?:big |huge )?fan(?=(?: any ?more| now)?$)/i;
const SPEAKER_HAS = `^i(?:'ve| have)? (?:(?:${STRESS}|had to|decided to) ){0,2}`;
const BARE_QUITTING = new RegExp(
  `${SPEAKER_HAS}(?:quit|stopped|gave up|given up)(?=(?: ${WHEN_IT_ENDED})*$| (?:when|after|because) )`,
  "i",
);
const BARE_COOLING = new RegExp(
  `${SPEAKER_HAS}(?:lost (?:all )?interest(?=$| after )|got(?:ten)? (?:bored|sick|tired)$)`,
  "i",
);
const WORE_OFF = new RegExp(`^${WEARING_OFF}$`, "i");
const THAT_AS_OBJECT = /\bthat(?= (?:up|in|out|now|any ?more)\b|$)/;

/** Supplies the "it" that "I quit" and "the novelty wore off" leave out, for the turn's mentions to resolve. */
export function withObject(text: string, earlier: string | undefined): string {
  const answersHeading = /^not any ?more$/i.test(text) && /^(?!i\b)\S+(?: \S+)?$/i.test(earlier ?? "");
  if (answersHeading || WORE_OFF.test(text)) return "I no longer like it";
  if (BARE_COOLING.test(text))
    return text.replace(BARE_COOLING, (said) => `${said} ${/interest$/.test(said) ? "in" : "of"} it`);
  const withIt = text.replace(THAT_AS_OBJECT, "it");
  if (withIt !== text && readEnding(withIt)?.thing === "it") return withIt;
  return text.replace(BARE_FAN, "$& of it").replace(BARE_QUITTING, "$& it");
}

const SETS_AMOUNT = new RegExp(
  `\\b(?:${AIMING}|${INTENDING}|${REVISING}|${GOAL_NOUNS}|make (?:it|that)|say|try)\\b`,
  "i",
);
const NAMED_GOAL = new RegExp(`\\b(?:my|the|that) (?:[\\w-]+ ){1,3}${GOAL_NOUNS}\\b`, "i");
const MOVES_IT = new RegExp(`\\b(${REVISING}) (?:it|that)(?= (?:up |down |back )?to )`, "i");
const AFTER_AMOUNT = /^(?: (?:(?:a|per) (?:day|night|week|month|year)|now|instead|from now on|for now))*$/i;
const MEASURE_END =
  / (?:is|was|were|are|has|have|isn'?t|wasn'?t|felt|feels|turned|proved|seems?|seemed|just|goal|target)\b/i;

/** "1,000 words a day was too much. Make it 500" sets a goal of 500 words a day. */
export function withMeasure(text: string, earlier: string | undefined): string {
  const named = NAMED_GOAL.exec(earlier ?? "")?.[0];
  if (named && MOVES_IT.test(text)) return text.replace(MOVES_IT, `$1 ${named.replace(/^\w+/, "my")}`);
  const [amount, another] = quantitiesIn(text);
  const [former] = quantitiesIn(earlier ?? "");
  if (!amount || another || !former || !earlier || !SETS_AMOUNT.test(text.slice(0, amount.index))) return text;
  const lead = text.slice(0, amount.index);
  if (!/^(?:i|im|let's|make|\w+ing|new|my new)\b/i.test(lead) || /\b(?:not|never)\b|n't/i.test(lead)) return text;
  const [unit, formerUnit] = [amount.groups?.next ?? "", former.groups?.next ?? ""];
  const number = amount[0].slice(0, amount[0].length - unit.length).trim();
  const after = text.slice(amount.index + (unit === formerUnit ? amount[0] : number).length);
  if (!AFTER_AMOUNT.test(after) || readGoal(text)?.matter.length) return text;
  // Only an amount that the turn has just passed judgement on is being replaced.
  const rest = earlier.slice(former.index + former[0].length - formerUnit.length);
  const end = ` ${rest}`.search(MEASURE_END);
  if (end <= 0) return text;
  const sign = amount.groups?.currency ? "" : (former.groups?.currency ?? "");
  const matter = /^(?:my )?(\w+ing) $/i.exec(earlier.slice(0, former.index))?.[1]?.toLowerCase();
  return `My goal is now ${matter ? `${matter} ` : ""}${sign}${number} ${rest.slice(0, end).trim()}`;
}
