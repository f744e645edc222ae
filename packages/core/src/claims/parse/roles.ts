import { COMPANIONS, OPEN_NOUNS, SOLE_KIN, SOLE_ROLES } from "../lexicon/nouns.js";
import { PROPER_ADJECTIVES } from "../lexicon/places.js";
import { words } from "../lexicon/table.js";
import { APPOINTING_VERBS, HOLDING_VERBS } from "../lexicon/verbs.js";
import type { Holding, Phrase, Skeleton } from "./clause.js";
import { among, type Token } from "./token.js";

const TITLES = words("mr, mrs, ms, miss, dr, prof, professor, sir, rev");
const GROUPS = words("team, squad, group, department");
const DUTIES = words("job, role, responsibility, position, post, duty, contract, part, charge");
/** Their subject is who comes into the role. */
const SUCCEEDING_VERBS = words("take over, step in, step up, succeed, replace, inherit, assume, become");
/** With "to", they pass a role on. */
const PASSING_VERBS = words("change, move, go, switch, belong");
/** They imply one holder only of a definite thing: many people own dogs. */
const COMMON_HOLDING_VERBS = words("own, run, host, coach, edit, hold");

/** In lower-case text a name shows only as a word that English lacks. */
export function looksNamed({ name, known, measure, lower }: Token): boolean {
  return name || (!known && !measure && /^\p{L}+$/u.test(lower) && !lower.endsWith("ing"));
}

const isRole = (token: Token) => among(SOLE_ROLES, token) || token.word === "lead";
const isKin = (token: Token) => among(COMPANIONS, token) || among(SOLE_KIN, token);
const isCapitalised = ({ text, lower }: Token) => /^\p{Lu}/u.test(text) && !PROPER_ADJECTIVES.has(lower);
const isHonorific = (token: Token) => TITLES.has(token.lower) || isKin(token) || isRole(token);
const isOneOfMany = (token: Token | undefined) => among(COMPANIONS, token) || among(OPEN_NOUNS, token);
const termsOf = (phrases: readonly Phrase[]) => phrases.flatMap(({ terms }) => terms);

/** "Ana", "cousin Ana", "Officer Sato", "the Otters" or "the Atlas team". */
function isName(terms: readonly Token[], determined: boolean): boolean {
  const last = terms.at(-1);
  // "Juror 4" is a name, "room 4" and "4 jurors" are not.
  if (terms.length === 2 && last?.measure?.dimension === "count")
    return !determined && isCapitalised(terms[0] as Token);
  if (!last || terms.some(({ measure }) => measure)) return false;
  if (terms.length > 1 && GROUPS.has(last.lower)) return true;
  const isNameWord = (token: Token) => isCapitalised(token) || (!determined && looksNamed(token));
  const isLead = (token: Token) => isNameWord(token) || TITLES.has(token.lower) || isKin(token);
  return isNameWord(last) && !isRole(last) && terms.every(isLead);
}

function isNamePhrase({ terms, determiner }: Phrase): boolean {
  if (determiner === "indefinite") return TITLES.has(terms[0]?.lower ?? "");
  return isName(terms, determiner !== null) || (determiner !== null && terms.every(isKin));
}

/** The subject if it can hold a role; the user is an empty name. */
function subjectAsHolder({ subject, head, actor, mine }: Skeleton): Token[] | null {
  if (actor === "user") return [];
  // In "the CEO of Tessaly", the name is not the head.
  return head === subject.findLast(({ measure }) => !measure) &&
    isName(subject, mine) &&
    !(mine && subject.length === 1)
    ? subject
    : null;
}

/** The phrase at `start`, with those after it that say what it is a role in. */
function description(phrases: readonly Phrase[], start: number): Token[] {
  const end = phrases.findIndex(({ prep }, i) => i > start && !/^(?:of|for|at|on|in)$/.test(prep));
  return termsOf(phrases.slice(start, end < 0 ? undefined : end));
}

/** A named organisation is part of the role that it fills; "the board" merely fills it. */
const employerIn = ({ subject }: Skeleton) => subject.filter(({ name }) => name);

/** "Acme hired Tom as CFO", "Ana has taken over as our farrier". */
function titled(skeleton: Skeleton): Holding | null {
  const { phrases, verb } = skeleton;
  const at = phrases.findIndex(({ prep, determiner }) => prep === "as" && determiner !== "indefinite");
  const [object] = phrases;
  if (at < 0 || !object) return null;
  const role = description(phrases, at);
  // "As its language" and "as her editor" are the subject's own, so another subject's is another role.
  const isOwn = at > 0 && phrases[at]?.determiner === "theirs";
  if (at > 0 && object.prep === "" && !verb?.passive && isNamePhrase(object)) {
    return { holder: object.terms, role: [...(isOwn ? skeleton.subject : employerIn(skeleton)), ...role], sole: true };
  }
  const holder = subjectAsHolder(skeleton);
  return holder && !isOwn && skeleton.action !== "work" ? { holder, role, sole: true } : null;
}

/** "Oakhurst has a new head, Mr Achebe". */
function introduced(skeleton: Skeleton): Holding | null {
  const { phrases, subject } = skeleton;
  const named = phrases.findIndex((phrase) => /^(?:,|called)$/.test(phrase.prep) && isNamePhrase(phrase));
  const [role] = phrases;
  if (named < 1 || role?.terms[0]?.lower !== "new" || role.terms.some(isOneOfMany)) return null;
  return { holder: phrases[named]?.terms ?? [], role: [...subject, ...description(phrases, 0)], sole: true };
}

/** Whether a complement describes just one: "the treasurer" and "captain" do, "a treasurer" and "vegan" do not. */
function isUnique({ prep, determiner, terms }: Phrase): boolean {
  if (prep === "on") return terms[0]?.lower === "call";
  if ((prep !== "" && prep !== "to") || determiner === "indefinite") return false;
  return terms.some(isRole) || (determiner !== null && !isOneOfMany(terms.at(-1)));
}

/** "Ana is the chair", "the chair is Ana", "security is Carol's job", "Ana was elected chair". */
function equated(skeleton: Skeleton): Holding | null {
  const { action, verb, phrases, subject, head } = skeleton;
  const [complement] = phrases;
  const equates = action === "be" || action === "become" || (APPOINTING_VERBS.has(action) && verb?.passive);
  if (!equates || !complement || (complement.prep === "to" && isNamePhrase(complement))) return null;
  const [owner, duty] = [complement.terms.slice(0, -1), complement.terms.at(-1)];
  if (among(DUTIES, duty) && owner.length > 0 && owner.every(({ name }) => name)) {
    return { holder: owner, role: subject, sole: true };
  }
  const holder = subjectAsHolder(skeleton);
  const isNamed = complement.prep === "" && isNamePhrase(complement) && complement.terms.some(looksNamed);
  if (isNamed && subject.length > 0 && (!holder || subject.every((token) => !token.name))) {
    return { holder: complement.terms, role: subject, sole: !isOneOfMany(head) };
  }
  const sole = isUnique(complement);
  // To be on a team or in a choir is no role.
  return holder && (sole || complement.prep === "") ? { holder, role: description(phrases, 0), sole } : null;
}

function holdsAlone({ action, phrases }: Skeleton): boolean {
  const [object] = phrases;
  if (!object || object.determiner === "indefinite") return false;
  if (object.terms.some((token) => among(DUTIES, token)) && action === "have") return true;
  if (!HOLDING_VERBS.has(action) && !/^(?:take over|inherit)$/.test(action)) return false;
  return object.determiner !== null || object.terms.some(({ name }) => name) || !COMMON_HOLDING_VERBS.has(action);
}

/** "Ana chairs the board", "is chaired by Ana", "has passed to Ana", "I report to Ana", "we made Ana chair". */
function acted(skeleton: Skeleton, terms: readonly Token[]): Holding | null {
  const { action, verb, phrases } = skeleton;
  const named = (prep: string) => phrases.find((phrase) => phrase.prep === prep && isNamePhrase(phrase))?.terms;
  const passes = PASSING_VERBS.has(action) || (APPOINTING_VERBS.has(action) && !SUCCEEDING_VERBS.has(action));
  const isRoleVerb = !passes && !SUCCEEDING_VERBS.has(action);
  const holding = (holder: Token[], sole: boolean): Holding => {
    const role = terms.filter((token) => !holder.includes(token) && (token !== verb?.main || isRoleVerb));
    return { holder, role, sole };
  };
  const boss = action === "report" && verb ? named("to") : undefined;
  if (boss && verb) {
    return { holder: boss, role: [...skeleton.subject, { ...verb.main, word: "manage", key: "manag" }], sole: true };
  }
  const agent = verb?.passive && HOLDING_VERBS.has(action) ? named("by") : undefined;
  const heir = passes && terms.length > 2 ? named("to") : undefined;
  const object = passes && !verb?.passive && phrases[0]?.prep === "" ? phrases[0].terms : [];
  const appointee = object.some(isRole) ? object.filter((token) => token.name && !isRole(token)) : [];
  const chosen = agent ?? heir ?? (appointee.length > 0 ? appointee : undefined);
  if (chosen) return holding(chosen, skeleton.subject.length > 0 || chosen === appointee || object.length > 0);
  // Whoever "runs her own business" rivals nobody who runs his.
  const isOwn = phrases.some(({ determiner }) => determiner === "theirs");
  const holder = action === "be" || isOwn ? null : subjectAsHolder(skeleton);
  return holder && holding(holder, holdsAlone(skeleton));
}

/** Reads who holds what, in any word order. */
export function readHolding(skeleton: Skeleton, terms: readonly Token[]): Holding | null {
  const found = titled(skeleton) ?? introduced(skeleton) ?? equated(skeleton) ?? acted(skeleton, terms);
  if (!found) return null;
  const name = found.holder.filter((token) => !isHonorific(token));
  const isDating = (token: Token) => token.measure?.dimension === "date" && !skeleton.subject.includes(token);
  const role = found.role.filter((token) => !among(DUTIES, token) && !isDating(token));
  return { holder: name.length > 0 ? name : found.holder, role, sole: found.sole };
}
