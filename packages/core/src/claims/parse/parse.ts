import { textCache } from "../../memory/text-caches.js";
import { THIRD_PERSON } from "../lexicon/grammar.js";
import { APPOINTING_VERBS, PLAINLY_CHANGING } from "../lexicon/verbs.js";
import type { Clause, Skeleton } from "./clause.js";
import { changes, cueWording, readCues, readModality, yearOf } from "./modality.js";
import { readHolding } from "./roles.js";
import { openerLength, type Segment, segment } from "./segments.js";
import { readSkeleton } from "./skeleton.js";
import type { Token } from "./token.js";
import { tokenize } from "./tokenize.js";
import { readRelationOf, readStage, readTopic } from "./topic.js";

/** A text's clauses, in order; none if it is not English. */
export type Parse = readonly Clause[];

/** Beyond this a text is a document, whose clauses say too little about the whole to retire it or anything else. */
const MOST_CHARACTERS = 1200;

/** Gives "and works at Acme" or "so he is our landlord" the subject of the clause before. */
function inheritSubject(
  skeleton: Skeleton,
  tokens: readonly Token[],
  link: Segment["link"],
  previous: Clause | undefined,
): Skeleton {
  const possessed = previous?.actor === "other" && /^(?:his|her|their|its)$/.test(tokens[0]?.lower ?? "");
  if (possessed) return { ...skeleton, subject: [...previous.subject, ...skeleton.subject], mine: previous.mine };
  if (!previous || skeleton.subject.length > 0 || skeleton.actor === "user") return skeleton;
  const pronoun = tokens.slice(0, 2).find(({ lower }) => THIRD_PERSON.has(lower))?.lower;
  const elided =
    skeleton.actor === "unnamed" &&
    link !== "opens" &&
    skeleton.verb !== null &&
    (link === "joins" ||
      previous.actor !== "other" ||
      (previous.verb !== null && (skeleton.phrases.length === 0 || /[^s]s$/.test(skeleton.verb.main.lower))));
  if (elided)
    return { ...skeleton, actor: previous.actor, subject: previous.subject, head: previous.head, mine: previous.mine };
  if (!pronoun || /^th[aieo][ts]/.test(pronoun) || previous.topic.length === 0) return skeleton;
  return { ...skeleton, subject: previous.topic, head: previous.head ?? previous.topic.at(-1), mine: previous.mine };
}

function isEvent(skeleton: Skeleton, clause: Pick<Clause, "stage" | "relation" | "values" | "holding">): boolean {
  const { verb, action, ending, negated } = skeleton;
  if (!verb || verb.tense === "present" || verb.tense === "future" || verb.progressive || verb.phase || ending)
    return false;
  if (
    verb.tense === "perfect" &&
    (negated || (/^(?:be|have|live|work|own|use)$/.test(action) && clause.values[0]?.prep !== "to"))
  )
    return false;
  const dated = clause.values.some(
    ({ prep, terms }) => prep !== "to" && terms.some(({ measure }) => measure?.dimension === "date"),
  );
  if (clause.stage) return dated && !/^(?:waiting|stalled)$/.test(clause.stage);
  if (clause.holding?.sole && action !== "found" && (clause.holding.holder.length > 0 || APPOINTING_VERBS.has(action)))
    return false;
  if (/^(?:book|schedule|split up|break up|reserve)$/.test(action) && skeleton.actor === "other") return false;
  return (
    !changes(skeleton) &&
    (skeleton.actor === "user" || !APPOINTING_VERBS.has(action)) &&
    !/^(?:be|set)$/.test(action) &&
    !(action === "make" && verb.passive && clause.values[0]?.prep === "") &&
    !(clause.relation && /^(?:live in|work at|set to|assigned to)$/.test(clause.relation))
  );
}

function readClause(part: Segment, aside: string, previous: Clause | undefined, saidAt: string): Clause {
  const tokens = part.tokens.slice(openerLength(part.tokens));
  const skeleton = inheritSubject(readSkeleton(tokens), tokens, part.link, previous);
  const text = cueWording(part.tokens);
  const cues = readCues(skeleton, `${aside} ${text}`.trim());
  // In "changed gyms, I go to Atlas" the first clause announces the second.
  if (
    previous &&
    (previous.cues.replaces || (PLAINLY_CHANGING.has(previous.action) && previous.event)) &&
    !previous.values.some(({ prep }) => prep === "to") &&
    previous.former.length === 0 &&
    part.link !== "explains"
  )
    Object.assign(cues, { replaces: true, novel: true, recent: true });
  const stage = readStage(skeleton, tokens);
  const { topic, values: phrases } = readTopic(skeleton, stage, cues.returns && cues.replaces);
  const { relation, values } = readRelationOf(skeleton, phrases);
  const terms = [
    ...skeleton.subject,
    ...(skeleton.verb ? [skeleton.verb.main] : []),
    ...skeleton.phrases.flatMap((phrase) => phrase.terms),
  ];
  const holding = readHolding(skeleton, terms);
  const own = readModality(skeleton, { text, sentence: part.sentence, cues, staged: stage !== null, saidAt });
  // "Plans to sell up and move to Spain": the second verb is as much a plan as the first.
  const governed =
    part.link === "joins" &&
    previous &&
    previous.modality !== "stated" &&
    skeleton.subject === previous.subject &&
    !cues.novel;
  return {
    ...skeleton,
    tokens: part.tokens,
    link: part.link,
    cues,
    modality: governed ? previous.modality : own,
    event: isEvent(skeleton, { stage, relation, values, holding }),
    year: yearOf(skeleton, saidAt),
    topic,
    values,
    relation,
    stage,
    holding,
    terms,
  };
}

function parseAnew(text: string, saidAt: string): Parse {
  const tokens = text.length > MOST_CHARACTERS ? null : tokenize(text, saidAt);
  if (!tokens) return [];
  const clauses: Clause[] = [];
  let aside = "";
  for (const part of segment(tokens)) {
    if (openerLength(part.tokens) < part.tokens.length) clauses.push(readClause(part, aside, clauses.at(-1), saidAt));
    else aside = cueWording(part.tokens);
  }
  // "..., that was a typo" and "I was wrong, ..." speak for the whole statement.
  if (clauses.some(({ cues }) => cues.corrects)) {
    for (const { cues } of clauses) Object.assign(cues, { corrects: true, replaces: true, novel: true, recent: true });
  }
  return clauses;
}

// Parses are too large to store with each memory, and cheap to redo; the same few are asked for again and again.
const recent = textCache<Parse>(2000);

export function parse(text: string, saidAt: string): Parse {
  const key = `${saidAt.slice(0, 10)}${text}`;
  const known = recent.get(key) ?? parseAnew(text, saidAt);
  recent.set(key, known);
  return known;
}
