import type { Stage } from "../lexicon/states.js";
import type { Link } from "./segments.js";
import type { Token } from "./token.js";
import type { VerbGroup } from "./verb-group.js";

/** A noun phrase or an adjective, with the preposition that leads to it. */
export interface Phrase {
  /** Empty for an object or a complement. */
  prep: string;
  determiner: "indefinite" | "definite" | "own" | "theirs" | null;
  /** Its content words. */
  terms: Token[];
  /** It stands before the subject, as in "At work I use Go". */
  fronted: boolean;
}

/** Who or what a clause is about, and what it says of them. */
export interface Skeleton {
  /** `user` for I, we and User; `unnamed` when there is no subject. */
  actor: "user" | "unnamed" | "other";
  /** The subject's content words, without "my" or "User's". */
  subject: Token[];
  /** The subject's main noun. */
  head: Token | undefined;
  /** The subject belongs to the user. */
  mine: boolean;
  /** `null` in a fragment such as "Deadline: March 15". */
  verb: VerbGroup | null;
  /** The main verb's base form. */
  action: string;
  phrases: Phrase[];
  /** What it says no longer holds: "from React", "instead of tabs". */
  former: Token[];
  negated: boolean;
  /** The kind of tie to its object that it ends, for a verb such as "quit" or "sold". */
  ending: "habit" | "tie" | "holding" | null;
}

export interface Cues {
  /** "Instead", "switched", "from now on". */
  replaces: boolean;
  /** "Now", "again", or anything stronger. */
  novel: boolean;
  /** "Just", "lately", or anything stronger. */
  recent: boolean;
  /** "Again", "back to". */
  returns: boolean;
  /** "Also", "another". */
  adds: boolean;
  /** "Correction", "I meant". */
  corrects: boolean;
}

export interface Holding {
  /** Empty for the user. */
  holder: Token[];
  /** The words for the role, and for what it is a role in. */
  role: Token[];
  /** The wording implies that the role has one holder. */
  sole: boolean;
}

/** One clause, read as far as comparing it needs. */
export interface Clause extends Skeleton {
  tokens: Token[];
  link: Link;
  cues: Cues;
  modality: "stated" | "past" | "planned" | "hypothetical";
  /** It tells of one occasion, which no later statement makes untrue. */
  event: boolean;
  /** The last year that it speaks of, if it names one that is over. */
  year: number | null;
  /** What has the value: the subject, or in "we moved the demo to Friday" the demo. */
  topic: Token[];
  /** Its phrases, less those that name the topic. */
  values: Phrase[];
  /** The single-valued relation that it states, such as "live in". */
  relation: string | null;
  stage: Stage | null;
  holding: Holding | null;
  /** Every content word but the former values. */
  terms: Token[];
}
