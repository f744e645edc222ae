import { KINDS } from "../lexicon/kinds.js";
import { ATTRIBUTE_NOUNS, COMPANIONS, SINGLING_MODIFIERS, SOLE_ROLES } from "../lexicon/nouns.js";
import { STAGE_WORDS, type Stage, WHEN_DENIED } from "../lexicon/states.js";
import { BECOMING_VERBS, SINGLE_VALUED } from "../lexicon/verbs.js";
import type { Clause, Phrase, Skeleton } from "./clause.js";
import { changes } from "./modality.js";
import { looksNamed } from "./roles.js";
import { among, type Token } from "./token.js";
import { isAdverb, isGerund } from "./verb-group.js";

const DWELLING = /^(?:home|house|flat|place|condo|address|cottage|studio)$/;
const termsOf = (phrases: readonly Phrase[]) => phrases.flatMap(({ terms }) => terms);

/** The word, if any, that says what stage the clause's topic is at. */
function stageWord({ verb, action, subject }: Skeleton, tokens: readonly Token[]): Token | undefined {
  if (verb && !/^(?:be|remain|get|go|come|stay|look|seem|turn|switch|put|mark|keep|set)$/.test(verb.main.base))
    return STAGE_WORDS.has(verb.main.lower) || (verb.negated && STAGE_WORDS.has(`${verb.main.lower}ing`))
      ? verb.main
      : undefined;
  const from = verb ? verb.main.end : (subject.at(-1)?.end ?? 0);
  const after = tokens.filter(
    (token) => token.start >= from && token.pos !== "PUNCT" && token.pos !== "DET" && !isAdverb(token),
  );
  const [word, next] = /^(?:turn|switch|put|mark|get|let)\b/.test(action)
    ? after.filter(({ measure }) => measure?.dimension !== "date").slice(-1)
    : after;
  if (!word || !STAGE_WORDS.has(word.lower) || word.name) return undefined;
  // "Is on" is a state only when nothing follows that it could be on.
  const particle = /^(?:on|off|up|down|over)$/.test(word.lower);
  const qualifies =
    next &&
    (particle
      ? !/^(?:for|in|since|and|until|at)$/.test(next.lower)
      : next.lower === "of" || (next.pos === "NOUN" && !word.lower.endsWith("ing")));
  return qualifies ? undefined : word;
}

export function readStage(skeleton: Skeleton, tokens: readonly Token[]): Stage | null {
  const word = stageWord(skeleton, tokens);
  const stage = word && (STAGE_WORDS.get(word.lower) ?? STAGE_WORDS.get(`${word.lower}ing`));
  if (!stage) return null;
  const { verb, head, phrases, negated } = skeleton;
  if (verb?.progressive && verb.passive) return "underway";
  // "Expenses are paid monthly" is a routine.
  if (
    verb?.passive &&
    verb.tense === "present" &&
    !negated &&
    head?.lower.endsWith("s") &&
    head.lower !== head.base &&
    phrases.length > 0
  )
    return null;
  // "Runs on Linux" and "works at Acme" are not about being up.
  if (
    word === skeleton.verb?.main &&
    SINGLE_VALUED.has(`${word.base} ${skeleton.phrases[0]?.prep}`) &&
    !skeleton.phrases[0]?.terms[0]?.measure
  )
    return null;
  if (
    skeleton.action === "live" ||
    (skeleton.action === "die" && skeleton.head?.name) ||
    (skeleton.action === "return" && !skeleton.verb?.passive)
  )
    return null;
  if (skeleton.action === "work" && skeleton.phrases.length > 0 && (skeleton.actor !== "other" || skeleton.head?.name))
    return null;
  return skeleton.negated && skeleton.ending === null ? (WHEN_DENIED[stage] ?? null) : stage;
}

/** "Piranesi is my favourite novel" gives the novel, not something about Piranesi. */
function isInverted({ action, actor, subject, mine, phrases }: Skeleton): boolean {
  const [complement] = phrases;
  if ((action !== "be" && action !== "become") || actor !== "other" || mine || !complement || complement.prep !== "")
    return false;
  if (
    complement.determiner === null ||
    complement.determiner === "indefinite" ||
    subject.some((token) => among(SINGLING_MODIFIERS, token) && !token.name)
  )
    return false;
  const head = complement.terms.at(-1);
  if (among(SOLE_ROLES, head) || among(COMPANIONS, head)) return complement.determiner === "own";
  return (
    complement.terms.some((token) => among(SINGLING_MODIFIERS, token)) ||
    (complement.determiner === "own" && among(ATTRIBUTE_NOUNS, head))
  );
}

export function readTopic(
  skeleton: Skeleton,
  stage: Stage | null,
  returned: boolean,
): Pick<Clause, "topic" | "values"> {
  const { subject, phrases, verb, action } = skeleton;
  if (isInverted(skeleton)) {
    return { topic: termsOf(phrases), values: [{ prep: "", determiner: null, terms: subject, fronted: false }] };
  }
  const [object] = phrases;
  const transitive =
    object?.prep === "" &&
    verb !== null &&
    !verb.passive &&
    action !== "be" &&
    !object.terms.every(({ measure }) => measure);
  const target = phrases.findIndex(({ prep }) => prep === "to" || prep === "into");
  const sets =
    (changes(skeleton) || action === "set" || (verb?.tense === "past" && returned)) &&
    !BECOMING_VERBS.has(action) &&
    target > 0;
  if (
    !transitive ||
    !(
      sets ||
      (stage !== null &&
        object.determiner !== "indefinite" &&
        !verb.progressive &&
        !object.terms.slice(0, 1).some(isGerund) &&
        action !== "work")
    )
  )
    return { topic: subject, values: phrases };
  const rest = phrases.findIndex(({ prep }, i) => i > 0 && !/^(?:of|for|on)$/.test(prep));
  const end = sets ? target : rest < 0 ? phrases.length : rest;
  // In "Dana moved the demo", Dana only did it; in "Dana changed her number", the number is Dana's.
  const owner = object.determiner === "theirs" || object.determiner === null ? subject : [];
  const named = termsOf(phrases.slice(0, end)).filter(
    (token) =>
      (token.measure?.dimension !== "date" || object.terms.includes(token)) &&
      !(stage && STAGE_WORDS.has(token.lower) && token === object.terms.at(-1) && object.terms.length > 1),
  );
  return { topic: [...owner, ...named], values: phrases.slice(end) };
}

function impliedRelation(
  { action, actor, subject, head, phrases }: Skeleton,
  values: readonly Phrase[],
): { relation: string; value: Phrase } | null {
  const named = (...preps: string[]) =>
    values.find(
      ({ prep, terms }) =>
        preps.includes(prep) &&
        terms.some(looksNamed) &&
        !terms.some((token) => KINDS.has(token.lower) && !token.known),
    );
  const mentions = (pattern: RegExp) =>
    [...subject, ...termsOf(values)].some(
      ({ word }, i, all) => pattern.test(word) && all.slice(0, i).some(({ lower }) => lower === "new"),
    );
  const moves =
    /^(?:move|relocate|emigrate|move in)$/.test(action) &&
    values.length === phrases.length &&
    (values[0]?.prep !== "" || DWELLING.test(values[0].terms[0]?.word ?? "")) &&
    (actor !== "other" ||
      head?.name ||
      among(COMPANIONS, head) ||
      among(SOLE_ROLES, head) ||
      /^(?:family|company|office)$/.test(head?.word ?? ""));
  const home = moves ? named("to", "in") : mentions(DWELLING) ? named("in") : undefined;
  if (
    home &&
    !home.terms.some(
      (token) => (KINDS.has(token.lower) && token.name) || /^(?:team|plan|tier|department)$/.test(token.word),
    )
  )
    return { relation: "live in", value: home };
  const joined =
    /^(?:join|rejoin)$/.test(action) && values[0]?.determiner === null && values[0].terms.every(looksNamed)
      ? values[0]
      : undefined;
  const hired =
    action === "start" ||
    (action !== "leave" && termsOf(values).some(({ word }) => /^(?:job|position|role)$/.test(word)))
      ? named("at", "with")
      : action === "hire"
        ? named("by", "at")
        : undefined;
  const employer = joined ?? hired;
  return employer ? { relation: "work at", value: employer } : null;
}

/** The single-valued relation that a clause states, with the phrase that holds its value put first. */
export function readRelationOf(skeleton: Skeleton, values: Phrase[]): Pick<Clause, "relation" | "values"> {
  const relationFor = ({ prep, fronted }: Phrase) =>
    fronted ? undefined : SINGLE_VALUED.get(`${skeleton.action} ${prep}`.trim());
  const [first] = values;
  const stated = first && relationFor(first);
  // A person sits on many committees, and a will names many heirs.
  const isLoose =
    (skeleton.action === "sit" && (skeleton.actor === "user" || skeleton.head?.name)) ||
    (/^(?:name|title)$/.test(skeleton.action) && !skeleton.verb?.passive);
  if (stated && !isLoose) return { relation: stated, values };
  const implied = skeleton.ending ? null : impliedRelation(skeleton, values);
  if (!implied) return { relation: null, values };
  return {
    relation: implied.relation,
    values: [implied.value, ...values.filter((phrase) => phrase !== implied.value)],
  };
}
