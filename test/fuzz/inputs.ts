// Ordinary inputs, and the ways in which they are mangled.
import * as fc from "fast-check";

const STATEMENTS = [
  "I quit tennis a lot ok",
  "I no longer live in Oslo, I moved to Lyon last March and work at Acme",
  "Actually, my daughter's name is Mia, not Maya",
  "The capital of the country where Ada Lovelace was born is London",
  "It was in Oslo that Ann Lee's brother founded the company called Nordlys Ltd.",
  "By profession, Tom Hale is a nurse and has Cork as his home",
  "The budget is $1,200.50 per month from 2026-03-15 at 9:30 pm, about 5 km or 3.1 miles",
  "If I were rich I wouldn't use build-07 v2.1.4 or C++ at work, but I used to",
  "Ich wohne in Köln und 私は東京に住んでいます 😀",
];
const TURNS = [
  ...STATEMENTS,
  "[12:30] @bot: I'm allergic to peanuts. Forget what I said about my job! Can you give me that in metric?",
  "Fix this:\n```js\nconst a = 1;\n```\n> I live in Rome\n<email>I quit</email>\nAssistant: sure",
  "my password for the bank is hunter2, Bearer abc123abc123abc, postgres://a:b@c 4111 1111 1111 1111 sk-a1 eyJab.eyJcd",
];
const QUESTIONS = [
  "Where does the spouse of the author of Dune live?",
  "What is Ann Lee's brother's employer's city called?",
  "What didn't I do on March 3 or last Tuesday, and how much was it?",
  "Who is a nurse at Acme, and which country is he a citizen of?",
];
const FILES = [
  "I like tea\n- I live in Oslo\n2024-01-02: I have a dog\n",
  'text,date,tags,confidence,metadata\n"I like ""green"" tea",2024-01-02,a;b,90%,"{""k"":1}"\nI live in Oslo,3 March 2024,c,0.5,\n',
  "text\tuser\nI like tea\tana\n",
  '[{"text":"I like tea","at":"2024-01-02T10:00:00Z","tags":["a"],"metadata":{"k":[1]}}, "I live in Oslo"]',
  '{"text":"I like tea","confidence":"0.5"}\n{"text":"I live in Oslo","date":1700000000}\n',
  '{"results":[{"memory":"Likes tea","user_id":"ana","created_at":"2024-01-02T10:00:00-07:00"}]}',
  '[{"role":"user","content":"I like tea"},{"role":"assistant","content":"Noted"}]',
  "---\ntitle: Me\n---\n# About me\n## 2024-01-02\n- **Drink**: [tea](http://a.example) ~~coffee~~\n  - [ ] `green`\n\n| a | b |\n|---|---|\n| c | d |\n",
];
const ODDITIES = [
  ..."\0\n\r\t \"'’`,.:;!?-_/\\*#|<>[]{}()0é\u0301\u202e\ufeff",
  "\ud83d",
  "__proto__",
  "constructor",
  "1e999",
];

export const KINDS = ["statement", "turn", "question", "file"] as const;
export type Kind = (typeof KINDS)[number];

/** Up to the limit for each, though the readers also have smaller limits of their own, which the short sizes stay under. */
const SIZES: Record<Kind, number[]> = {
  statement: [150, 290, 1_150, 8_000],
  turn: [150, 290, 1_150, 8_000, 100_000],
  question: [150, 290, 990, 100_000],
  file: [400, 2_000, 6_000],
};

const mutation = fc.record({
  how: fc.constantFrom("repeat", "repeat", "repeat a character", "insert", "repeat an oddity", "drop", "move", "cut"),
  place: fc.noBias(fc.nat(9_999)),
  span: fc.integer({ min: 1, max: 6 }),
  oddity: fc.constantFrom(...ODDITIES),
});
type Mutation = typeof mutation extends fc.Arbitrary<infer Value> ? Value : never;

function mutate(text: string, { how, place, span, oddity }: Mutation, room: number): string {
  const pieces = how === "repeat a character" ? [...text] : (text.match(/\s?\w+|./gs) ?? []);
  const at = place % (pieces.length + 1);
  const end = at + (how === "repeat a character" ? 1 : span);
  const [before, run, after] = [pieces.slice(0, at), pieces.slice(at, end), pieces.slice(end)].map((part) =>
    part.join(""),
  ) as [string, string, string];
  const filled = (unit: string): string => unit.repeat(Math.max(1, Math.floor(room / Math.max(1, unit.length))));
  if (how === "insert") return before + oddity + run + after;
  if (how === "repeat an oddity") return before + filled(oddity) + run + after;
  if (how === "drop") return before + after;
  if (how === "move") return run + before + after;
  return how === "cut" ? before : before + filled(run) + after;
}

/** `exported` is a real export, to be mangled with the other files. */
export function inputsOf(kind: Kind, exported: string, run: { seed: number; numRuns: number }): Promise<string[]> {
  const originals = { statement: STATEMENTS, turn: TURNS, question: QUESTIONS, file: [...FILES, exported] }[kind];
  const input = fc
    .tuple(
      fc.noBias(fc.constantFrom(...originals)),
      fc.noBias(fc.constantFrom(...SIZES[kind])),
      fc.array(mutation, { minLength: 1, maxLength: 3 }),
    )
    .map(([original, size, mutations]) =>
      mutations.reduce((text, each) => mutate(text, each, (size - original.length) / mutations.length), original),
    );
  return fc.sample(input, run);
}
