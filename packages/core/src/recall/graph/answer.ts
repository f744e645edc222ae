// Whether a chain is good enough to be given as the answer. A wrong answer is worse than none.
import { VAGUE } from "../../claims/relation/meaning.js";
import type { HubContext } from "../../context.js";
import { cosine } from "../../memory/vectors.js";
import { tellingKeys } from "./anchors.js";
import { bestChainFirst, type Chain, chainOf } from "./chain.js";
import type { Link } from "./link.js";
import type { Question } from "./question.js";
import { FIT, type Step } from "./step.js";

/** Each link that a question calls for is evidence of its own, so a longer chain may leave more words over. */
const MIN_COVERAGE = { oneLink: 0.6, more: 0.5 };
/** How many chains may have the class of their value checked, at one embedding each. */
const MAX_CHECKED = 8;
/** The cosine between a class noun and a value from which it is an instance, if the link allows it and if it is silent. */
const INSTANCE = { allowed: 0.36, silent: 0.47 };

function fitsTense(question: Question, { record, stated, concepts, modality, isPlain }: Link): boolean {
  if (question.former) return stated.hasEnded || record.status !== "active" || modality === "past";
  const isState = !isPlain && concepts.some(({ event, kind }) => !event && kind !== "time");
  if (modality === "planned") return question.future || !isState;
  if (modality === "past") return question.past || !(isState || stated.hasEnded);
  return modality === "stated";
}

/** "I have a dog" does not answer "What is my dog?". */
function onlyEchoes({ cues }: Question, { link, reversed }: Step): boolean {
  const keys = tellingKeys(reversed ? link.stated.subjectKey : link.stated.valueKey);
  return !link.isPlain && keys.length > 0 && keys.every((key) => cues.some((cue) => cue.key === key));
}

/** What `isSound` tests can change once the value's class is known, and this cannot. */
function isCalledFor(question: Question, { steps, supports }: Chain): boolean {
  const last = steps.at(-1);
  if (!last || supports.some((support) => support < FIT.enough)) return false;
  if (steps.length === 1 && onlyEchoes(question, last)) return false;
  return (last.link.polarity === "negative") === question.negated && fitsTense(question, last.link);
}

function isSound({ faithful, fit, coverage, steps }: Chain): boolean {
  return faithful && fit >= FIT.enough && coverage >= MIN_COVERAGE[steps.length === 1 ? "oneLink" : "more"];
}

/** "Sam plays the violin" answers "which instrument" and not "which sport", and only the value can tell. */
async function checkClasses(context: HubContext, question: Question, chains: Chain[]): Promise<Chain[]> {
  const { focus } = question;
  if (!focus || focus.kind) return chains;
  const place = question.cues.indexOf(focus);
  const unsure = chains.filter(({ anchor, steps }) => {
    const last = steps.at(-1);
    if (!last || last.reversed || anchor.cues.includes(focus) || last.link.stated.sense.kind) return false;
    const vague = !focus.padding && last.link.concepts.some(({ id }) => VAGUE.has(id));
    return (last.accounts[place] ?? 0) < (vague ? FIT.near : FIT.enough);
  });
  const checked = unsure.slice(0, MAX_CHECKED);
  if (checked.length === 0) return chains;
  const texts = checked.map(({ steps }) => steps.at(-1)?.link.stated.value ?? "");
  const [noun, ...values] = await context.embed([focus.word, ...texts]);
  const rescored = checked.flatMap(({ anchor, steps }, index) => {
    const last = steps.at(-1);
    const value = values[index];
    const similarity = noun && value ? cosine(noun, value) : 0;
    if (!last || similarity < ((last.accounts[place] ?? 0) >= FIT.enough ? INSTANCE.allowed : INSTANCE.silent))
      return [];
    const accounts = last.accounts.with(place, FIT.enough + (1 - FIT.enough) * similarity);
    return chainOf(question, anchor, steps.with(-1, { ...last, accounts }));
  });
  return [...chains.filter((chain) => !unsure.includes(chain)), ...rescored].sort(bestChainFirst);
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
