import { OPEN_NOUNS } from "../../../claims/lexicon/nouns.js";
import { words } from "../../../claims/lexicon/table.js";
import { ACQUIRING_VERBS, ATTITUDE_VERBS, LIGHT_VERBS, MANY_VALUED } from "../../../claims/lexicon/verbs.js";
import type { Clause } from "../../../claims/parse/clause.js";
import { changes } from "../../../claims/parse/modality.js";
import { among } from "../../../claims/parse/token.js";
import { isIndividual, isOrigin } from "../../../claims/parse/traits.js";
import { includes, unshared, withoutKin } from "../../alignment.js";
import type { Certainty } from "../../finding.js";
import { byResemblance, LOCATIVE, namedRivalry, type Rivals, type Value } from "./rivals.js";

/** To switch to one thing is not to stop knowing, owning or teaching another. */
const LASTING_VERBS = words("know, speak, learn, study, teach, own, support, visit, collect, sell");
const PLACING_RELATIONS = words("live in, kept in, held in, sent to, hosted on");

const isPlain = ({ action, relation }: Clause) => LIGHT_VERBS.has(action) || relation !== null;

/** Whether a state is one that a change which does not name it could end. */
function canGiveWay({ a, older, kind, anchored, head }: Rivals, state: Clause, change: Clause): boolean {
  if (isOrigin(state) || (ATTITUDE_VERBS.has(state.action) && !anchored && !head)) return false;
  if (LASTING_VERBS.has(state.action) && state.action !== change.action) return false;
  if (state !== older && MANY_VALUED.has(state.action) && !state.cues.novel && !anchored) return false;
  if (change.relation !== null && state.relation !== change.relation) {
    return state.action === "be" && (anchored || (a.prep === "in" && kind !== undefined));
  }
  const isJob = (state.action === "be" || state.relation === "work as") && state.values[0]?.determiner !== "definite";
  return kind !== "occupation" || (isJob && !state.cues.adds);
}

/** One of the two tells of a change without saying of what: "switched to Vue", "moved the site to Netlify". */
export function changedTo(rivals: Rivals): Certainty | null {
  const { a, b, older, newer, kind, anchored } = rivals;
  const [change, state] = changes(newer) || newer.cues.replaces ? [newer, older] : [older, newer];
  if (!canGiveWay(rivals, state, change)) return null;
  if (kind === "place") return anchored || changes(state) ? namedRivalry(rivals) : null;
  if (kind) return "sure";
  if (rivals.head) return "likely";
  if (rivals.alien) return null;
  if (anchored && a.named !== b.named) return state.action === "be" || state.relation ? "possible" : null;
  if (anchored || rivals.tagged) return "likely";
  const subscribes = state.action === "be" && /^(?:on|with)$/.test(state.values[0]?.prep ?? "");
  const chooses =
    /^(?:prefer|use)$/.test(state.action) || subscribes || changes(state) || state.relation === "bank with";
  return chooses ? byResemblance(rivals) : null;
}

function spellsOut(naming: Clause, other: Clause, value: Value): boolean {
  const { head } = naming;
  if (naming.action !== "be" || !head || isIndividual(naming) || among(OPEN_NOUNS, head) || includes(other.topic, head))
    return false;
  if (head.lower === "name") return other.relation === "called";
  return withoutKin([head], other.verb ? [other.verb.main, ...value.terms] : value.terms).length === 0;
}

/** One clause names an attribute ("the gate is A4") that the other has in its verb or beside its value ("at gate B12"). */
export function isSpelledOut({ a, b, older, newer }: Rivals): boolean {
  return spellsOut(older, newer, b) || spellsOut(newer, older, a);
}

export function spelledOut(rivals: Rivals): Certainty | null {
  return (rivals.named && !rivals.alien) || rivals.kind ? namedRivalry(rivals) && "likely" : null;
}

function places(clause: Clause, { prep, determiner, leads, named }: Value): boolean {
  if (!leads || isIndividual(clause) || determiner === "indefinite" || (determiner === null && !named)) return false;
  if (/^(?:to|into)$/.test(prep))
    return changes(clause) || clause.action === "go" || clause.relation === "sent to" || clause.verb?.passive === true;
  return LOCATIVE.test(prep) && (clause.action === "be" || PLACING_RELATIONS.has(clause.relation ?? ""));
}

/** Both say where a thing is or goes, in whatever words. */
export function relocated({ a, b, older, newer, head, similarity }: Rivals): Certainty | null {
  const alike = head !== undefined || (!a.named && !b.named && a.kinds.length + b.kinds.length === 0);
  if (!alike || !places(older, a) || !places(newer, b) || older.event) return null;
  return newer.cues.replaces || similarity >= 0.7 ? "likely" : "possible";
}

/** Two verbs, neither of which tells of a change. */
export function otherVerb(rivals: Rivals): Certainty | null {
  const { a, b, older, newer, kind, head, parallel } = rivals;
  if (ACQUIRING_VERBS.has(newer.action) && !newer.cues.replaces) return null;
  if (newer.cues.replaces) return changedTo(rivals);
  const isHandedOn = older.relation === "assigned to" && newer.action === "be" && b.prep === "with";
  if (isHandedOn && newer.cues.novel && rivals.named) return "likely";
  if (older.relation !== null && newer.relation !== null) return null;
  const anchored = rivals.anchored || head !== undefined;
  if (newer.cues.novel && !ATTITUDE_VERBS.has(older.action)) {
    const chosen = anchored || (/^(?:prefer|use)$/.test(older.action) && isPlain(newer));
    if ((kind && kind !== "place" && chosen) || head) return "likely";
    // "Use Zoom for calls", then "on Meet for calls these days".
    if (rivals.anchored && rivals.named && !rivals.alien && isIndividual(older) && a.leads && b.leads && isPlain(newer))
      return "likely";
  }
  const saysNoMore =
    unshared(older.terms, older, newer).length + unshared(newer.terms, newer, older).length ===
    a.fresh.length + b.fresh.length;
  if (!anchored || !isPlain(older) || !isPlain(newer) || isIndividual(older) || !saysNoMore) return null;
  if (kind === "place") return namedRivalry(rivals) && "likely";
  return kind || (parallel && a.named && (a.prep !== "" || head)) ? "likely" : null;
}
