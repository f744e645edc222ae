// The shapes of a sentence that links two names. Capitals stand for the slots of `slots.ts`, and "|" parts alternatives.
import type { Words } from "./names.js";
import { type Filling, SLOTS, type Slot } from "./slots.js";

export interface Shape {
  form: string;
  /** The value does the verb, and the subject is its object. */
  isInverse?: true;
  /** The shape alone shows that there is a link, even if the thesaurus lacks its words. */
  isOpen?: true;
}

export type Parts = Partial<Record<Slot, Filling>>;

/** Ways to describe the value by its link to the subject. */
const DESCRIPTIONS: readonly Shape[] = [
  { form: "the name of SUBJECT 's ROLE" },
  { form: "SUBJECT 's ROLE", isOpen: true },
  { form: "ROLE in|at|behind SUBJECT" },
  { form: "ROLE of SUBJECT 's PART" },
  { form: "ROLE of SUBJECT PART" },
  { form: "ROLE of|for SUBJECT", isOpen: true },
  { form: "ROLE PARTICIPLE PREPOSITION SUBJECT" },
  { form: "the NOUN where SUBJECT VERB", isOpen: true },
  { form: "where SUBJECT VERB" },
  { form: "the NOUN PREPOSITION which SUBJECT VERB", isOpen: true },
  { form: "the NOUN that|which SUBJECT VERB", isOpen: true },
  { form: "the NOUN SUBJECT VERB" },
  { form: "the NOUN who|that|which VERB SUBJECT", isInverse: true },
];

/** The first that fits is taken, so a shape comes before any that would take part of its wording for a name. */
const SHAPES: readonly Shape[] = [
  ...DESCRIPTIONS.map((shape) => ({ ...shape, form: `${shape.form} IS VALUE` })),
  ...DESCRIPTIONS.map((shape) => ({ ...shape, form: `VALUE IS ${shape.form}` })),
  { form: "ROLE of SUBJECT IS_IN VALUE" },
  { form: "SUBJECT 's ROLE IS_IN VALUE" },
  { form: "SUBJECT has|uses VALUE as ROLE" },
  { form: "the PART of SUBJECT VERB VALUE" },
  { form: "VALUE VERB the PART of SUBJECT", isInverse: true },
  { form: "SUBJECT VERB VALUE", isOpen: true },
  { form: "VALUE VERB SUBJECT", isInverse: true },
  { form: "SUBJECT has|holds VALUE ROLE" },
  { form: "it is|was VALUE who|that VERB SUBJECT", isInverse: true },
  { form: "in|at SUBJECT , ROLE IS VALUE" },
  { form: "ROLE of|for SUBJECT : VALUE" },
];

/** A slot, or the words of which one must come next. */
type Element = Slot | string[];

const FORMS = SHAPES.map((shape) => ({
  shape,
  elements: shape.form.split(" ").map((name): Element => (name in SLOTS ? (name as Slot) : name.split("|"))),
}));

/** Every way in which the sentence fits a shape. Names that read like clauses are tried only after all the others. */
export function* matchesOf(words: Words): Generator<[Shape, Parts]> {
  // Most shapes begin alike, so each slot is filled once at each place.
  const filled = words.map((): Partial<Record<Slot, Filling[]>> => ({}));

  function matchFrom(elements: Element[], at: number, allowsTitles: boolean): Parts[] {
    const [element, word, here] = [elements[0], words[at], filled[at]];
    if (!element || !word || !here) return element || word ? [] : [{}];
    if (Array.isArray(element)) {
      const fits = element.includes(word.lower) && (at === 0 || !word.isCapitalised);
      return fits ? matchFrom(elements.slice(1), at + 1, allowsTitles) : [];
    }
    here[element] ??= SLOTS[element](words, at);
    const ways: Parts[] = [];
    for (const filling of here[element]) {
      const rests = filling.isTitle && !allowsTitles ? [] : matchFrom(elements.slice(1), filling.end, allowsTitles);
      for (const rest of rests) ways.push({ ...rest, [element]: filling });
    }
    return ways;
  }

  for (const allowsTitles of [false, true]) {
    for (const { shape, elements } of FORMS) {
      for (const parts of matchFrom(elements, 0, allowsTitles)) yield [shape, parts];
    }
  }
}
