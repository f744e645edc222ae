import type { Saying } from "../ingest/new-record.js";
import { LIMITS } from "../memory/fields.js";
import { digest } from "../memory/ids.js";
import { redactCredentials } from "../privacy/credentials.js";
import type { ItemInput } from "./api.js";

/** An item with more passages than this is a data set, whose rows would crowd out what is known of the user. */
const MOST_FACTS = 200;

export interface Passage extends Pick<Saying, "text" | "claim" | "cardinality"> {
  place: string;
  digest: string;
  /** Otherwise it only ranks its item in a search. */
  isFact: boolean;
}

const clean = (text: string): string => redactCredentials(text.replaceAll("\0", " ").toWellFormed()).trim();

/** The passages as they are written. The value keeps a credential, but what other agents are told does not. */
export function passagesOf({ namespace, key, passages }: ItemInput, userId: string | null): Passage[] {
  const mayBeFacts = userId !== null && passages.length <= MOST_FACTS;
  const name = clean([...namespace.filter((label) => label !== userId), key].join("/"));
  // Subjects are compared loosely, and two items must never share one.
  const subject = `${name} ${digest(...namespace, key).slice(0, 12)}`;
  return passages.flatMap(({ place, text: given, field }) => {
    const whole = clean(given);
    // A field that held a credential has nothing else to say.
    if (whole === "" || (field && !whole.includes(clean(field.value)))) return [];
    const named = field ? `${name}, ${whole}` : whole;
    const isFact = mayBeFacts && named.length <= LIMITS.textLength;
    const text = named.slice(0, LIMITS.textLength).toWellFormed();
    const passage: Passage = { place, text, isFact, digest: digest(named, String(isFact)) };
    if (!field || !isFact) return [passage];
    const claim = { subject, attribute: clean(field.attribute) || "value", value: clean(field.value) };
    return [{ ...passage, claim, cardinality: field.isList ? "many" : "one" }];
  });
}
