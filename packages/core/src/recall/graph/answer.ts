// Whether a chain is good enough to be given as the answer. A wrong answer is worse than none.
import { LRUCache } from "lru-cache";
import { VAGUE } from "../../claims/relation/meaning.js";
import { wordKey } from "../../claims/relation/thesaurus.js";
import type { HubContext } from "../../context.js";
import { type Chain, chainOf } from "./chain.js";
import type { Link } from "./link.js";
import type { Question } from "./question.js";
import { MATCH } from "./step.js";
import { bestFirst } from "./walk.js";
import { contentWords } from "./wording.js";

/** Each link that a question calls for is evidence of its own, so a longer chain may leave more words over. */
const MIN_COVERAGE = { oneLink: 0.6, more: 0.5 };
const ENDED = /\b(?:used to|formerly|previously|no longer)\b/i;
/** How many chains may have the class of their value checked, at one embedding each. */
const MAX_CHECKED = 8;
/** The cosine between a class noun and a value from which it is an instance, if the link allows it and if it is silent. */
const INSTANCE = { allowed: 0.36, silent: 0.47 };

const nounVectors = new WeakMap<HubContext["store"], LRUCache<string, Float32Array>>();

function fitsTense(question: Question, { record, claim, wording }: Link): boolean {
  const ended = ENDED.test(record.text) || record.status !== "active";
  if (question.former) return ended || claim.modality === "past";
  const state = !wording.plain && wording.concepts.some(({ event, kind }) => !event && kind !== "time");
  if (claim.modality === "planned") return question.future || !state;
  if (claim.modality === "past") return question.past || !(state || ENDED.test(record.text));
  return claim.modality === "stated";
}

/** The rest of `isSound` can change once the value's class is known. */
function isCalledFor(question: Question, { steps, supports }: Chain): boolean {
  const last = steps.at(-1);
  if (!last || supports.some((support) => support < MATCH)) return false;
  const { claim } = last.link;
  const asked = new Set(question.cues.map((cue) => cue.key));
  const words = contentWords(last.reversed ? claim.subject : claim.value);
  const echoes =
    steps.length === 1 &&
    !last.link.wording.plain &&
    words.length > 0 &&
    words.every((word) => asked.has(wordKey(word)));
  return !echoes && (claim.polarity === "negative") === question.negated && fitsTense(question, last.link);
}

function isSound({ faithful, fit, coverage, steps }: Chain): boolean {
  return faithful && fit >= MATCH && coverage >= MIN_COVERAGE[steps.length === 1 ? "oneLink" : "more"];
}

/** Class nouns recur and are not a user's data, so they are kept; values are not. */
async function nounVector(context: HubContext, noun: string): Promise<Float32Array | undefined> {
  const cache = nounVectors.get(context.store) ?? new LRUCache<string, Float32Array>({ max: 500 });
  nounVectors.set(context.store, cache);
  const id = `${context.embedderId} ${noun}`;
  const vector = cache.get(id) ?? (await context.embed([noun]))[0];
  if (vector) cache.set(id, vector);
  return vector;
}

/** "Sam plays the violin" answers "which instrument" and not "which sport", and only the value can tell. */
async function checkClasses(context: HubContext, question: Question, chains: Chain[]): Promise<Chain[]> {
  const { focus } = question;
  if (!focus || focus.kind) return chains;
  const place = question.cues.indexOf(focus);
  const unsure = chains.filter(({ anchor, steps }) => {
    const last = steps.at(-1);
    if (!last || last.reversed || anchor.cues.has(focus) || last.link.kind !== undefined) return false;
    const vague = !focus.padding && last.link.wording.concepts.some(({ id }) => VAGUE.has(id));
    return (last.accounts[place] ?? 0) < (vague ? 0.9 : MATCH);
  });
  const checked = unsure.slice(0, MAX_CHECKED);
  if (checked.length === 0) return chains;
  const noun = await nounVector(context, focus.word);
  const values = await context.embed(checked.map(({ steps }) => steps.at(-1)?.link.claim.value ?? ""));
  const rescored = checked.flatMap(({ anchor, steps }, index) => {
    const last = steps.at(-1);
    const cosine = values[index]?.reduce((sum, value, at) => sum + value * (noun?.[at] ?? 0), 0) ?? 0;
    if (!last || cosine < ((last.accounts[place] ?? 0) >= MATCH ? INSTANCE.allowed : INSTANCE.silent)) return [];
    const accounts = last.accounts.with(place, MATCH + (1 - MATCH) * cosine);
    return chainOf(question, anchor, steps.with(-1, { ...last, accounts }));
  });
  return [...chains.filter((chain) => !unsure.includes(chain)), ...rescored].sort(bestFirst);
}

/** The best of the chains that answer the question as it was put. */
export async function chooseAnswer(
  context: HubContext,
  question: Question,
  chains: Chain[],
): Promise<Chain | undefined> {
  const called = chains.filter((chain) => isCalledFor(question, chain));
  return (await checkClasses(context, question, called)).find(isSound);
}
