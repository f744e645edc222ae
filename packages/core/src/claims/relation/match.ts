// Fits a sentence to the shapes.
import type { Words } from "./sentence.js";
import { type SentenceShape, SHAPES } from "./shapes.js";
import { type Filling, SLOTS, type Slot } from "./slots.js";

export type Parts = Partial<Record<Slot, Filling>>;

/** A slot, or the words of which one must come next. */
type Element = Slot | string[];

const isSlot = (name: string): name is Slot => name in SLOTS;

const FORMS = SHAPES.map((shape) => {
  const elements = shape.form.split(" ").map((name): Element => (isSlot(name) ? name : name.split("|")));
  return { shape, elements, literals: elements.filter((element) => Array.isArray(element)) };
});

/** The first reading that `interpret` accepts. Names that read like clauses are tried only once all else has failed. */
export function firstMatch<Result>(
  words: Words,
  interpret: (shape: SentenceShape, parts: Parts) => Result | undefined,
): Result | undefined {
  // Most shapes begin alike, so each slot is filled once at each place.
  const known = words.map((): Partial<Record<Slot, Filling[]>> => ({}));
  const fillingsAt = (slot: Slot, at: number): Filling[] => {
    const here = known[at];
    if (here) here[slot] ??= SLOTS[slot](words, at);
    return here?.[slot] ?? [];
  };

  const present = new Set(words.map(({ lower }) => lower));
  const possible = FORMS.filter(({ literals }) =>
    literals.every((choices) => choices.some((word) => present.has(word))),
  );

  for (const allowsTitles of [false, true]) {
    for (const { shape, elements } of possible) {
      const parts: Parts = {};
      const matchFrom = (index: number, at: number): Result | undefined => {
        const [element, word] = [elements[index], words[at]];
        if (!element || !word) return element || word ? undefined : interpret(shape, parts);
        if (Array.isArray(element)) {
          const fits = element.includes(word.lower) && (at === 0 || !word.isCapitalised);
          return fits ? matchFrom(index + 1, at + 1) : undefined;
        }
        for (const filling of fillingsAt(element, at)) {
          parts[element] = filling;
          const result = filling.isTitle && !allowsTitles ? undefined : matchFrom(index + 1, filling.end);
          if (result) return result;
        }
        return undefined;
      };
      const result = matchFrom(0, 0);
      if (result) return result;
    }
  }
  return undefined;
}
