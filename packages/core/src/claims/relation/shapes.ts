// The shapes of a sentence that links two names. Capitals stand for the slots of `slots.ts`, and "|" parts alternatives.

export interface SentenceShape {
  form: string;
  /** The phrase that would stand between the subject and the value in plain order, if that is not just `VERB`. */
  verb?: string;
  /** The value does the verb, and the subject is its object. */
  isInverse?: true;
  /** The shape alone shows that there is a link, even if the thesaurus lacks its words. */
  isOpen?: true;
}

/** Ways to describe the value by its link to the subject. */
const DESCRIPTIONS: readonly SentenceShape[] = [
  { form: "the name of SUBJECT 's ROLE" },
  { form: "one of SUBJECT 's ROLE" },
  { form: "SUBJECT 's ROLE", isOpen: true },
  { form: "ROLE of|for SUBJECT", isOpen: true },
  { form: "ROLE PREPOSITION SUBJECT" },
  { form: "ROLE PARTICIPLE PREPOSITION SUBJECT" },
  { form: "the NOUN where SUBJECT VERB", verb: "VERB in", isOpen: true },
  { form: "where SUBJECT VERB", verb: "VERB in" },
  { form: "the NOUN PREPOSITION which|whom SUBJECT VERB", verb: "VERB PREPOSITION", isOpen: true },
  { form: "the|a NOUN that|which|who|whom SUBJECT VERB", isOpen: true },
  { form: "the|a NOUN SUBJECT VERB" },
  { form: "what|who SUBJECT VERB" },
  { form: "the NOUN who|that|which VERB SUBJECT", isInverse: true },
];

/** The first that fits is taken, so a shape comes before any that would take part of its wording for a name. */
export const SHAPES: readonly SentenceShape[] = [
  ...DESCRIPTIONS.map((shape) => ({ ...shape, form: `${shape.form} IS VALUE` })),
  ...DESCRIPTIONS.map((shape) => ({ ...shape, form: `VALUE IS ${shape.form}` })),
  { form: "ROLE of SUBJECT IS_IN VALUE" },
  { form: "SUBJECT 's ROLE IS_IN VALUE" },
  { form: "VALUE HOUSES ROLE of SUBJECT" },
  { form: "SUBJECT VERB VALUE as|for ROLE" },
  { form: "SUBJECT IS VALUE by ROLE" },
  { form: "VALUE VERB SUBJECT among its|their NOUN", verb: "is NOUN of" },
  { form: "SUBJECT is PREPOSITION VALUE 's NOUN", verb: "is PREPOSITION the NOUN of" },
  { form: "SUBJECT VERB VALUE", isOpen: true },
  { form: "VALUE VERB SUBJECT", isInverse: true },
  { form: "SUBJECT has|holds VALUE ROLE" },
  { form: "SUBJECT is VALUE NOUN", verb: "is NOUN of" },
  { form: "SUBJECT and VALUE are PARTICIPLE", verb: "is PARTICIPLE to" },
  { form: "it is|was VALUE who|that VERB SUBJECT", isInverse: true },
  { form: "in|at|for SUBJECT , ROLE IS VALUE" },
  { form: "by ROLE , SUBJECT IS VALUE" },
  { form: "PREPOSITION VALUE , SUBJECT VERB", verb: "VERB PREPOSITION" },
  { form: "ROLE of|for SUBJECT : VALUE" },
];
