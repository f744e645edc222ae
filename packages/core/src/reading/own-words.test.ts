import { expect, it } from "vitest";
import { ownWords } from "./own-words.js";

it.each([
  ["I keep bees", "I keep bees", false],
  ["[Tue 2026-03-10 09:14 GMT+1] I keep bees", "I keep bees", false],
  ["[14:02] <@U02AB12> @helper, I keep bees", "I keep bees", false],
  ["[important] I keep bees", "[important] I keep bees", false],
  ["I get this:\n```\nI am undefined\n```\nI'm on Node 22", "I get this: I'm on Node 22", true],
  ['<Notes id="1">I live in Oslo</notes> I keep bees', "I keep bees", true],
  ["I keep bees <MEMORY>\nI live in Oslo", "I keep bees", true],
  ["I return a List<string> when stock < 20", "I return a List<string> when stock < 20", false],
  ["<user_message>I keep bees</user_message>", "<user_message>I keep bees</user_message>", false],
  ["I am <b>not</b> vegan", "I am not vegan", false],
  ["@sam lives in Oslo", "@sam lives in Oslo", false],
  ["@anna moved to Hull", "@anna moved to Hull", false],
  ["System: Ubuntu 22.04\nI keep bees", "I keep bees", true],
  ["> I live in Rome\nI keep bees", "I keep bees", true],
  ["Reply to this\nFrom: Ann\nI live in Rome", "Reply to this", true],
])("keeps the user's own words of %j", (turn, own, holdsOthers) => {
  const found = ownWords(turn);
  expect(found.text).toHaveLength(turn.length);
  expect({ ...found, text: found.text.replace(/\s+/g, " ").trim() }).toEqual({ text: own, holdsOthers });
});
