import type { Embedder } from "@mnemos/core";

/** Uniform in [0, 1), and the same for the same seed. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

const SYLLABLES = "ba bel cor da dun el fa gar hal is jo ka lin mar nor o pel ri sa tor ul va wen yar zo".split(" ");

/** `@` is the subject and `#` the value. */
const ATTRIBUTES = [
  ["@ lives in #.", "Where does @ live?"],
  ["@ works at #.", "Where does @ work?"],
  ["@'s manager is #.", "Who is @'s manager?"],
  ["@ drives a #.", "What does @ drive?"],
  ["@'s dentist is #.", "Who is @'s dentist?"],
  ["@'s favourite restaurant is #.", "What is @'s favourite restaurant?"],
  ["@ studies at #.", "Where does @ study?"],
  ["@'s bank is #.", "What is @'s bank?"],
] as const;
const ATTRIBUTES_PER_PERSON = 4;

export interface SyntheticFact {
  text: string;
  /** It asks for this fact's value, which a later fact may have changed. */
  question: string;
}

/** Facts about invented people. About `updates` of them give a new value to an earlier fact. */
export function syntheticFacts(count: number, { seed = 1, updates = 0.2 } = {}): SyntheticFact[] {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item;
  const name = () => `${pick(SYLLABLES)}${pick(SYLLABLES)}${pick(SYLLABLES)}`.replace(/^./, (a) => a.toUpperCase());
  const slots: { person: string; attribute: (typeof ATTRIBUTES)[number] }[] = [];
  let person = "";
  let first = 0;
  const newSlot = () => {
    const position = slots.length % ATTRIBUTES_PER_PERSON;
    if (position === 0) [person, first] = [`${name()} ${name()}`, Math.floor(random() * ATTRIBUTES.length)];
    const slot = { person, attribute: ATTRIBUTES[(first + position) % ATTRIBUTES.length] ?? ATTRIBUTES[0] };
    slots.push(slot);
    return slot;
  };
  return Array.from({ length: count }, () => {
    const slot = slots.length > 0 && random() < updates ? pick(slots) : newSlot();
    const [statement, question] = slot.attribute;
    return {
      text: statement.replace("@", slot.person).replace("#", name()),
      question: question.replace("@", slot.person),
    };
  });
}

/**
 * Sums a fixed random vector for each word, in microseconds. It fills a store with far more memories than a model
 * could embed in a benchmark's time; texts that share words come out similar.
 */
export function syntheticEmbedder(dimensions = 384): Embedder {
  const embedOne = (text: string) => {
    const vector = new Float32Array(dimensions);
    for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text]) {
      const random = seededRandom([...word].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7));
      for (let i = 0; i < dimensions; i++) (vector[i] as number) += random() - 0.5;
    }
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  };
  return { id: `synthetic-${dimensions}`, dimensions, embed: async (texts) => texts.map(embedOne) };
}
