import { expect, it } from "vitest";
import { WORD_LABELS } from "../models/trained/ports.js";
import { spansOf } from "./spans.js";

/** One mark for each word: F begins a sure fact and f goes on with it, d is a doubtful one, k is private, q is pasted, w is either, and - is nothing. */
function factsIn(text: string, marks: string) {
  const given = {
    F: { lasting: 1 },
    f: { lasting: 1 },
    d: { lasting: 0.3, nothing: 0.7 },
    k: { private: 1 },
    q: { foreign: 1 },
    w: { lasting: 0.7, foreign: 0.3 },
    "-": { nothing: 1 },
  };
  const words = [...text.matchAll(/\w+|\S/g)].map(({ 0: word, index }, at) => ({
    start: index,
    end: index + word.length,
    labels: { ...Object.fromEntries(WORD_LABELS.map((label) => [label, 0])), ...given[marks[at]] },
    opens: Number(marks[at] === "F"),
  }));
  expect(words).toHaveLength(marks.length);
  const facts = spansOf(words, text).filter(({ kind }) => kind === "fact");
  return facts.map(({ first, last }) => text.slice(words[first].start, words[last].end));
}

it.each([
  ["runs on to the end of its clause", "I keep bees on the roof. Thanks", "Fff-----", ["I keep bees on the roof"]],
  ["leaves the chatter before it", "oh and I keep bees", "--Fff", ["I keep bees"]],
  ["does not run into a question", "I keep bees so what now?", "Fff----", ["I keep bees"]],
  ["does not run into private words", "I keep bees in secret", "Fffkk", ["I keep bees"]],
  [
    "does not run through dictation",
    "I keep bees can you write me a long list of things to buy",
    "Fff-----------",
    ["I keep bees"],
  ],
  [
    "takes in a doubtful piece of its sentence",
    "I once liked jazz, now I like folk",
    "dddd-Ffff",
    ["I once liked jazz, now I like folk"],
  ],
  [
    "leaves one of another sentence",
    "I once liked jazz. Now I like folk",
    "dddd-Ffff",
    ["I once liked jazz", "Now I like folk"],
  ],
  ["may be partly doubted", "Draft 3 final", "www", ["Draft 3 final"]],
  [
    "is not taken from the head of a paste",
    "Draft 3 final. The tenant shall keep the yard in order",
    "www-qqqqqqqq",
    [],
  ],
  ["is kept beside a paste", "I keep bees. The tenant shall keep the yard in order", "Fff-qqqqqqqq", ["I keep bees"]],
  ["stays apart from another sure one", "I keep bees, I like folk", "Fff-Fff", ["I keep bees", "I like folk"]],
])("a fact %s", (_, text, marks, facts) => {
  expect(factsIn(text, marks)).toEqual(facts);
});
