// encodings.json is the output of `python -m mnemos_training.encodings`.
import { readFileSync } from "node:fs";
import { weightFiles } from "@mnemos/models";
import { expect, it } from "vitest";
import expected from "./encodings.json" with { type: "json" };
import { encodePair } from "./pair-model.js";
import { windowsOf } from "./reader-input.js";
import { SEP, Vocabulary } from "./vocabulary.js";

const vocabulary = new Vocabulary(JSON.parse(readFileSync(weightFiles().vocabulary, "utf8")));

it.each(expected.pairs)("encodes a pair as training does (%#)", ({ older, newer, ids, segments }) => {
  expect(encodePair(vocabulary, { older, newer })).toEqual({ ids, segments });
  expect(ids.filter((id) => id === SEP)).toHaveLength(2);
});

it("encodes an exchange as training does", () => {
  const [first, second, user, tool, reply] = expected.session;
  const exchange = { earlier: [first, second], user: user.content };
  const [request, result] = tool.content.split(" -> ");
  const outcome = { calls: [{ request, result }], reply: reply.content };
  expect(windowsOf(vocabulary, exchange)).toMatchObject([expected.turn]);
  expect(windowsOf(vocabulary, { ...exchange, outcome })).toMatchObject([expected.outcome]);
});

it("labels each word of a long turn once, and of a huge one its start and its end in a few runs", () => {
  const labelled = (user) =>
    windowsOf(vocabulary, { earlier: [], user }).map((window) => window.labelled.map(({ text }) => text));
  const long = "One more line of notes. ".repeat(100);
  expect(labelled(long).flat().join("")).toBe(long.replaceAll(" ", ""));
  const huge = labelled(`First ${"and more ".repeat(11_000)}last`);
  expect([huge.length, huge[0][0], huge.at(-1).at(-1)]).toEqual([8, "First", "last"]);
});
