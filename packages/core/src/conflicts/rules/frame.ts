// One sentence said twice, word for word but for its value.
import { ATTRIBUTE_NOUNS, OPEN_NOUNS, SOLE_ROLES } from "../../claims/lexicon/nouns.js";
import { words } from "../../claims/lexicon/table.js";
import type { Clause } from "../../claims/parse/clause.js";
import { among, type Token } from "../../claims/parse/token.js";
import { isIndividual, isPastime } from "../../claims/parse/traits.js";
import { type Pair, quote, topicName, without } from "../alignment.js";
import { type Certainty, conflict, type Finding } from "../finding.js";
import { placeRivalry } from "../places.js";

const MOST_VALUE_WORDS = 4;
/** Each is done in one way at a time, unlike being filled with or visited by something. */
const METHODICAL_VERBS = words(`
  send, deliver, pay, bill, invoice, submit, collect, sort, file, group, partition, shard, index, rank, organise, organize,
  arrange, key, price, measure, calculate, encrypt, hash, sign, compress, encode, serialise, serialize, format, render, compile,
  deploy, provision, authenticate, store, save, export, heat, fuel`);
/** A thing does each of these towards one other. */
const POINTING_VERBS = words("point, default, land, start, begin, end, finish, terminate, resolve, redirect");
const ARTICLE = /^(?:the|my|our|his|her|their)$/;

interface Frame {
  /** The words before the value. */
  lead: Token[];
  /** Those after it. */
  tail: Token[];
  values: [Token[], Token[]];
}

function frameOf({ older, newer }: Pair): Frame | null {
  const [a = [], b = []] = [older, newer].map(({ tokens }) =>
    tokens.filter(({ pos, lower }) => pos !== "PUNCT" && !/^(?:actually|now)$/.test(lower)),
  );
  const start = a.findIndex(({ lower }, i) => lower !== b[i]?.lower);
  if (start < 1) return null;
  const room = Math.min(a.length, b.length) - start;
  let shared = 0;
  while (shared < room && a.at(-1 - shared)?.lower === b.at(-1 - shared)?.lower) shared += 1;
  const values: Frame["values"] = [a.slice(start, a.length - shared), b.slice(start, b.length - shared)];
  const isValue = (span: Token[]) =>
    span.length > 0 && span.length <= MOST_VALUE_WORDS && !span.some(({ measure }) => measure);
  return values.every(isValue) ? { lead: a.slice(0, start), tail: a.slice(a.length - shared), values } : null;
}

/** "Log level: debug". */
function isLabelled({ tokens }: Clause, { lead, tail }: Frame): boolean {
  const last = lead.at(-1) as Token;
  const isAttribute = among(ATTRIBUTE_NOUNS, last) || among(ATTRIBUTE_NOUNS, lead[0]);
  return tail.length === 0 && isAttribute && /^[:=]$/.test(tokens[tokens.indexOf(last) + 1]?.lower ?? "");
}

function ofCopula({ older, newer }: Pair, { tail }: Frame): Certainty | null {
  const [a, b] = [older.values[0], newer.values[0]];
  if (!a || !b || a.prep !== b.prep || [a, b].some(({ determiner }) => determiner === "indefinite")) return null;
  const isDefinite = [a, b].every(({ determiner }) => determiner === "definite" || determiner === "own");
  // One may be on two teams, but on one shift or plan.
  if (tail.length === 1 && isDefinite)
    return /^(?:shift|plan|tier|phase|stage)$/.test(tail[0]?.lower ?? "") ? "likely" : null;
  if (tail.length > 0) return null;
  if (a.prep !== "" || older.topic.length < 2 || older.topic.at(-1) !== older.head) return null;
  if (among(SOLE_ROLES, older.head))
    return [a, b].every(({ determiner }) => determiner === "own") &&
      /^(?:contact|executor|guardian|approver|assignee)$/.test(older.head?.word ?? "")
      ? "likely"
      : null;
  return among(ATTRIBUTE_NOUNS, older.head) && [a, b].some(({ terms }) => terms.at(-1)?.pos === "NOUN")
    ? "possible"
    : null;
}

function ofVerb({ older, newer }: Pair, { lead, tail, values }: Frame): Certainty | null {
  if (tail.length > 0 || lead.some(({ lower }) => lower === "can")) return null;
  const prep = lead.findLast(({ lower }) => !ARTICLE.test(lower))?.lower ?? "";
  const isBare = [older, newer].every(({ values }) => values.at(-1)?.determiner === null);
  // The way in which something is done: "sent by post", "encrypted with GPG".
  if (isBare && /^(?:by|via|with|using|as)$/.test(prep) && METHODICAL_VERBS.has(older.action))
    return older.verb?.passive || older.values.length > 1 || !isIndividual(older) ? "likely" : null;
  if (isIndividual(older)) return null;
  // "The keynote will be given by Dr Osei" is one occasion, with one speaker.
  if (older.verb?.tense === "future" && prep === "by" && values.every((span) => span.some(({ name }) => name)))
    return "possible";
  const isDefinite = [older, newer].every(
    ({ values }) => values.length === 1 && values[0]?.determiner !== "indefinite",
  );
  return POINTING_VERBS.has(older.action) && isDefinite && values.flat().every(({ pos }) => pos !== "ADP")
    ? "possible"
    : null;
}

function certaintyOf(pair: Pair, frame: Frame): Certainty | null {
  const { older, newer } = pair;
  if (isLabelled(older, frame)) return "likely";
  if (pair.topic !== "same" || older.action !== newer.action || isPastime(older)) return null;
  if (older.verb && !frame.lead.includes(older.verb.main)) return null;
  // "Actually" before the same account of one event puts it right.
  if (older.event) return newer.tokens[0]?.lower === "actually" && older.topic.length > 0 ? "likely" : null;
  if (among(OPEN_NOUNS, older.head)) return null;
  return older.action === "be" ? ofCopula(pair, frame) : ofVerb(pair, frame);
}

/** The frame itself shows that it holds one value: a label, a means, a direction or an attribute's name. */
export function sameFrame(pair: Pair): Finding | null {
  const { older, newer } = pair;
  if ([older, newer].some(({ negated, cues }) => negated || cues.adds) || pair.cardinality === "many") return null;
  const frame = frameOf(pair);
  if (!frame) return null;
  const [a, b] = frame.values;
  if (without(a, b).length === 0 || without(b, a).length === 0) return null;
  if ([a, b].every((span) => span.some(({ name }) => name)) && !placeRivalry(a, b, newer)) return null;
  const certainty = certaintyOf(pair, frame);
  return (
    certainty && conflict(certainty, `Both say the same of ${topicName(older)}, but for ${quote(a)} and ${quote(b)}.`)
  );
}
