import type { Clause } from "./parse/clause.js";
import type { Parse } from "./parse/parse.js";
import { openerLength } from "./parse/segments.js";
import type { Token } from "./parse/token.js";
import { isIndividual, isRider } from "./parse/traits.js";
import { isGerund, isPastForm } from "./parse/verb-group.js";

/** Words that point at another clause, so that their own cannot be read apart from it. */
const POINTERS =
  /^(?:it|its|they|them|their|he|she|him|his|her|this|that|these|those|there|one|ones|so|too|both|either|neither|same|other|others|else|then|instead|respectively)$/;
/** What follows these may all be within what was said or thought. */
const REPORTING =
  /^(?:say|tell|think|believe|hear|claim|feel|guess|reckon|mention|report|suspect|doubt|deny|promise|worry|bet)$/;
const LEADING_PRONOUN = /^(?:he|she)$/;

const wordsOf = ({ tokens }: Clause) => tokens.slice(0, tokens.findLastIndex(({ pos }) => pos !== "PUNCT") + 1);
const bodyOf = (clause: Clause) => wordsOf(clause).slice(openerLength(clause.tokens));
const sourceOf = (text: string, tokens: readonly Token[]) => text.slice(tokens[0]?.start, tokens.at(-1)?.end);

/** The words of a clause's subject, for a later clause that leaves it out. */
function subjectWords(text: string, clause: Clause): string | null {
  const body = bodyOf(clause);
  const verb = body.findIndex(
    (token) =>
      token.pos === "AUX" || token.start === clause.verb?.main.start || token.pos === "ADV" || token.pos === "PART",
  );
  const contracted = body[verb]?.pos === "POSS";
  return verb > 0 && !contracted && !clause.phrases.some(({ fronted }) => fronted)
    ? sourceOf(text, body.slice(0, verb))
    : null;
}

/** A second verb can borrow the subject only if it borrows nothing else, such as a "has", a "not" or a "used to". */
function borrowsOnlySubject(clause: Clause, first: Clause): boolean {
  const [opening] = bodyOf(clause);
  const { verb } = first;
  if (!opening || !verb || first.phrases.length + first.former.length === 0 || first.modality !== "stated")
    return false;
  if (opening.pos === "AUX") return true;
  const hasHelper = first.tokens.some((token) => token.pos === "AUX" && token.start < verb.main.start);
  const main = clause.verb?.main;
  if (
    !main ||
    isGerund(main) ||
    first.tokens.some(({ lower }, i) => lower === "to" && first.tokens[i + 1]?.pos === "VERB")
  )
    return false;
  return (
    !(first.negated && !first.ending) &&
    !(hasHelper && (isPastForm(main) || (!verb.passive && !verb.progressive && verb.tense !== "perfect")))
  );
}

/** The clause as a statement of its own, or `null` if it cannot safely be one. */
function standalone(text: string, clause: Clause, anchor: Clause): string | null {
  const body = bodyOf(clause);
  const [opening] = body;
  if (!opening || !clause.verb || (clause.phrases.length + clause.former.length === 0 && !clause.stage)) return null;
  const pronoun = LEADING_PRONOUN.test(opening.lower);
  if (body.slice(Number(pronoun)).some(({ lower, name }) => POINTERS.test(lower) && !name)) return null;
  const ownSubject =
    clause.subject !== anchor.subject &&
    opening.pos !== "AUX" &&
    opening.start < clause.verb.main.start &&
    opening.pos !== "ADV";
  if (ownSubject || /^(?:i|we)$/.test(opening.lower)) {
    // "The flat is in Leeds and the rent is 900": that rent is the flat's.
    // But a deadline and a budget, each with its figure, are fellow attributes of something that neither names.
    const fellow =
      anchor.action === "be" &&
      anchor.subject.length === 1 &&
      !anchor.head?.name &&
      anchor.values[0]?.terms.every(({ measure, name }) => measure || (name && anchor.values[0]?.prep === ""));
    const definite =
      opening.lower === "the" && !clause.subject.some(({ name }) => name) && anchor.actor === "other" && !fellow;
    return definite || pronoun ? null : sourceOf(text, clause.link === "opens" ? wordsOf(clause) : body);
  }
  const subject = subjectWords(text, anchor);
  if (subject === null) return null;
  if (!pronoun)
    return (clause.link === "joins" || (clause.link === "follows" && clause.verb.tense === "present")) &&
      borrowsOnlySubject(clause, anchor)
      ? `${subject} ${sourceOf(text, body)}`
      : null;
  const rival = anchor.phrases.some(
    ({ prep, terms }) => /^(?:|with|to|by)$/.test(prep) && anchor.action !== "be" && terms.some(({ name }) => name),
  );
  return isIndividual(anchor) && anchor.actor === "other" && !rival
    ? subject + text.slice(opening.end, body.at(-1)?.end)
    : null;
}

/** Cuts a compound into statements that each stand alone. If any part could not, the text stays whole. */
export function splitCompound(text: string, parsed: Parse): string[] {
  const [first, ...rest] = parsed;
  const whole = [text];
  if (!first?.verb || rest.length === 0 || /["“”()`:]|\n[^\S\n]*[-*\d]/.test(text.replace(/\d:\d/g, ""))) return whole;
  if (parsed.some((clause) => isRider(clause, parsed) || clause.modality === "hypothetical" || clause.cues.corrects))
    return whole;
  if (first.tokens.some(({ base }) => REPORTING.test(base))) return whole;
  // What follows a change after a mere comma is its reason or its effect.
  if (rest.some(({ link }) => link === "follows") && parsed.some(({ cues, event }) => cues.recent || event))
    return whole;

  const parts = [text.slice(0, wordsOf(first).at(-1)?.end).trim()];
  let anchor = first;
  for (const clause of rest) {
    const scoped =
      clause.link !== "opens" &&
      anchor.phrases.some(({ fronted }) => fronted) &&
      !clause.phrases.some(({ fronted }) => fronted);
    const part = scoped ? null : standalone(text, clause, anchor);
    if (part === null) return whole;
    parts.push(part);
    if (
      clause.subject !== anchor.subject &&
      (clause.actor === "other" || /^(?:i|we)$/.test(bodyOf(clause)[0]?.lower ?? ""))
    )
      anchor = clause;
  }
  const kept = parts.join(" ").toLowerCase();
  const isKept = (word: string) => kept.includes(word) || /^(?:and|but|plus|yet|whereas|he|she|also)$/.test(word);
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).every(isKept) ? parts : whole;
}
