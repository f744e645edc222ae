/** What sort of thing a value is. An `agent` is a person or an organisation. */
export type Kind =
  | "person"
  | "organisation"
  | "agent"
  | "place"
  | "city"
  | "country"
  | "continent"
  | "language"
  | "time"
  | "number"
  | "thing";

/**
 * One way in which a subject can be linked to a value, with the English for it. Lists are comma-separated, and any
 * inflection will do. All of `nouns`, `verbs` and `by` name the same link, so two values under them can conflict.
 */
export interface Entry {
  kind: Kind;
  /** "The NOUN of the subject is the value." The first is the link's name. */
  nouns?: string;
  /** "The subject VERB the value." "in" also stands for "at" and "on", and "when" for any of them before a date. */
  verbs?: string;
  /** "The value VERB the subject." */
  by?: string;
  /** Looser words with which a question may ask for it. */
  hints?: string;
  /** The vaguer links that this is a case of. */
  broader?: string;
  /** The link that its verbs mean with "at" in place of "in". */
  at?: string;
  /** Its nouns have one value at a time. */
  single?: true;
  /** It records an event, so the past tense does not say that it has ended. */
  event?: true;
  /** It holds in both directions. */
  mutual?: true;
}

export type Entries = Record<string, Entry>;
