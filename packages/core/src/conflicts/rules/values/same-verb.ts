import { EXCLUSIVE_KINDS } from "../../../claims/lexicon/kinds.js";
import { ATTRIBUTE_NOUNS, COMPANIONS } from "../../../claims/lexicon/nouns.js";
import { words } from "../../../claims/lexicon/table.js";
import { ATTITUDE_VERBS, MANY_VALUED } from "../../../claims/lexicon/verbs.js";
import { among } from "../../../claims/parse/token.js";
import { isIndividual } from "../../../claims/parse/traits.js";
import { includes, sharedTerms } from "../../alignment.js";
import type { Certainty } from "../../finding.js";
import { byResemblance, namedRivalry, type Rivals } from "./rivals.js";

/** Their objects add up, but within one sort of thing they give a standing choice: "I drink oat milk now". */
const CHOOSING_VERBS = words("have, take, drink, wear, want, get, work, go, hold, write");
/** Each is done at many places. */
const CALLING_VERBS = words("stop, call, appear, perform, exhibit, trade");

/** Both state a relation that has one value, such as where someone lives. */
export function singleValued(rivals: Rivals): Certainty | null {
  const { a, b, older, newer, named, kind, head, alien } = rivals;
  const { novel, replaces } = newer.cues;
  const mayBeAnother = older.relation === "called" && among(COMPANIONS, older.head);
  if ((alien || mayBeAnother) && !replaces) return null;
  // What can be done one way can be done another too, and a seller ships to many countries.
  const isOption = [older, newer].some(({ tokens }) => tokens.some(({ lower }) => lower === "can"));
  const isMarket =
    older.relation === "sent to" && kind === "place" && !older.verb?.passive && /^(?:ship|deliver)$/.test(older.action);
  if ((isOption || isMarket) && !replaces) return null;
  if (named) return namedRivalry(rivals);
  if (kind) return "sure";
  const isHome = older.relation === "live in";
  if (a.named !== b.named) {
    if (novel && !(isHome && a.named)) return "likely";
    return older.relation === "work at" ? "doubtful" : null;
  }
  if (novel && !isHome && [a, b].every(({ determiner }) => determiner === "definite")) return "sure";
  return isHome && !novel && !head ? "doubtful" : "likely";
}

function preferred(rivals: Rivals, related: boolean): Certainty | null {
  const { older, newer, kind, tagged, named } = rivals;
  // "X's early work" and "Y's early work" are two opinions.
  const isPossessed = older.tokens.some(({ pos, start }) => pos === "POSS" && start > (older.verb?.main.start ?? 0));
  if (isPossessed && !newer.cues.novel) return null;
  if (kind || tagged || (rivals.anchored && named)) return "sure";
  if (related) return "likely";
  return newer.cues.novel ? byResemblance(rivals) : null;
}

/** The newer says "now", which may mean "instead" or "as well". */
function nowadays(rivals: Rivals, related: boolean, anchored: boolean): Certainty | null {
  const { a, older, kind, head, parallel } = rivals;
  if (MANY_VALUED.has(older.action) || older.action === "be") {
    const ofOneThing = anchored && !a.leads && older.values[0]?.determiner !== "indefinite";
    const chosen = CHOOSING_VERBS.has(older.action) && a.determiner !== "indefinite";
    return ofOneThing || (chosen && (head || (kind && older.action !== "have"))) ? "likely" : null;
  }
  if (older.action === "use" && isIndividual(older) && !related) return byResemblance(rivals);
  return related || parallel ? "likely" : null;
}

/** Nothing says that anything changed. */
function unannounced({ a, b, older, kind, head, parallel }: Rivals, anchored: boolean): Certainty | null {
  if (MANY_VALUED.has(older.action) || older.action === "be" || a.determiner === "indefinite") return null;
  const isThing = !isIndividual(older);
  const located =
    /^(?:in|at|on)$/.test(a.prep) && [a, b].every(({ named, determiner }) => named || determiner === "definite");
  if (isThing && located) return CALLING_VERBS.has(older.action) ? null : "possible";
  if (!parallel) return null;
  // One tool for one job: "use Jest for unit tests", or a service that "uses Postgres".
  if (older.action === "use") return (anchored && a.leads) || (kind && isThing) ? "likely" : null;
  if (
    !isThing ||
    !(a.named || kind) ||
    a.prep === "with" ||
    older.values.some(({ determiner }) => determiner === "indefinite")
  )
    return null;
  return head || (kind && older.action === "run") ? "likely" : "doubtful";
}

/** The same verb with another object, where nothing says that the verb takes only one. */
export function sameVerb(rivals: Rivals): Certainty | null {
  const { a, older, newer, kind, head, alien, parallel } = rivals;
  const anchored = sharedTerms(rivals).some(
    (term) => term !== older.verb?.main && term !== head && !includes(older.topic, term),
  );
  const related = kind !== undefined || head !== undefined || anchored || rivals.tagged;
  const exclusive =
    (kind && EXCLUSIVE_KINDS.has(kind) && !/^(?:colour|occupation)$/.test(kind)) || among(ATTRIBUTE_NOUNS, head);
  if (alien && !anchored && !head) return null;
  if (older.action === "prefer") return preferred(rivals, related);
  if (ATTITUDE_VERBS.has(older.action))
    return (newer.cues.replaces && related) || (exclusive && anchored) ? "likely" : null;
  if (newer.cues.replaces) {
    if (related) return "sure";
    if (!parallel) return null;
    return isIndividual(older) ? byResemblance(rivals) : "likely";
  }
  const chooses = CHOOSING_VERBS.has(older.action) || !MANY_VALUED.has(older.action);
  if (exclusive && chooses && a.determiner !== "indefinite") return "likely";
  return newer.cues.novel ? nowadays(rivals, related, anchored) : unannounced(rivals, anchored);
}
