import { EXCLUSIVE_KINDS } from "../../../claims/lexicon/kinds.js";
import {
  ATTRIBUTE_NOUNS,
  COMPANIONS,
  OPEN_NOUNS,
  SINGLING_MODIFIERS,
  SOLE_ROLES,
} from "../../../claims/lexicon/nouns.js";
import { words } from "../../../claims/lexicon/table.js";
import type { Clause } from "../../../claims/parse/clause.js";
import { changes } from "../../../claims/parse/modality.js";
import { among } from "../../../claims/parse/token.js";
import { isIndividual } from "../../../claims/parse/traits.js";
import type { Certainty } from "../../finding.js";
import { namedRivalry, type Rivals, type Value } from "./rivals.js";

/** One has one of each, but they are also things, of which much can be said. */
const CONCRETE = words("car, laptop, home, office, hotel, room, desk, job, team, school, gym, phone, city");
/** A thing can be near, for or about many others. */
const OPEN_PREPOSITIONS = words("near, close to, like, about, for, of, against, to");

const differsInHead = ({ head, fresh }: Value) => head !== undefined && fresh.includes(head);

/** A job is rivalled by another job, not by an office held somewhere or a skill. */
const isJob = ({ named, determiner }: Value, { cues }: Clause) => !named && determiner !== "definite" && !cues.adds;

/** People are many things at once. */
function ofSomeone(rivals: Rivals): Certainty | null {
  const { a, b, newer, named, kind, head, parallel, alien } = rivals;
  if (a.prep === "from" && b.prep === "from" && named) return namedRivalry(rivals);
  const related = head !== undefined || kind !== undefined || (a.prep !== "" && a.named);
  return newer.cues.novel && parallel && !alien && related ? "likely" : null;
}

/** The topic names an attribute with one value: "my favourite film", "the default branch". */
function ofAttribute({ a, b, older, newer, parallel, head }: Rivals): Certainty | null {
  const qualities = a.head?.pos === "ADJ" || b.head?.pos === "ADJ";
  if (parallel && !head && !qualities && older.topic.some(({ word }) => word === "favourite")) return "sure";
  if (parallel || newer.cues.novel) return "likely";
  return a.prep === b.prep && !qualities ? "possible" : null;
}

function ofThing({ a, b, older, newer, parallel, head }: Rivals): Certainty | null {
  if (newer.cues.novel) return parallel || newer.cues.replaces ? "likely" : "possible";
  // "The soup of the week" is one soup.
  const specified = older.subject.length > 1 && older.head !== older.subject.at(-1) && !older.head?.name;
  if (
    specified &&
    a.prep === "" &&
    b.prep === "" &&
    [a, b].every((value) => value.determiner === null && value.head?.pos !== "ADJ")
  )
    return "possible";
  if (!parallel || OPEN_PREPOSITIONS.has(a.prep)) return null;
  if (a.prep !== "" || head) return "possible";
  // The model takes any two qualities for rivals, as it does "blue" and "draughty".
  return a.kinds.length + b.kinds.length > 0 ? null : "doubtful";
}

/** "X is A", then "X is B". */
export function described(rivals: Rivals): Certainty | null {
  const { a, b, older, newer, named, kind, head, parallel } = rivals;
  const whole = head !== undefined || (differsInHead(a) && differsInHead(b));
  if (kind === "occupation" && !head && !(isJob(a, older) && isJob(b, newer))) return null;
  if (kind && EXCLUSIVE_KINDS.has(kind) && a.prep === "" && whole) return "sure";
  if (among(ATTRIBUTE_NOUNS, head) && parallel) return "likely";

  const noun = older.topic.find((term) => term === older.head) ?? older.topic.at(-1);
  const singled = [...older.topic, ...newer.topic].some((term) => among(SINGLING_MODIFIERS, term) && !term.name);
  const naming = named && a.prep === "" && a.determiner === null && b.determiner === null;
  const isOneOfMany = (among(OPEN_NOUNS, noun) && older.topic.length === 1) || (among(COMPANIONS, noun) && naming);
  if (!singled) {
    if (isOneOfMany)
      return newer.cues.replaces || (naming && newer.cues.novel && !newer.tokens.some(({ lower }) => lower === "new"))
        ? "likely"
        : null;
    if (isIndividual(older) && !(naming && among(SOLE_ROLES, noun))) return ofSomeone(rivals);
    if (rivals.alien && !newer.cues.novel) return null;
  }
  if (named && whole && (parallel || newer.cues.replaces || changes(older))) return namedRivalry(rivals);
  if (kind) return "likely";
  return singled || (among(ATTRIBUTE_NOUNS, noun) && !among(CONCRETE, noun)) ? ofAttribute(rivals) : ofThing(rivals);
}
