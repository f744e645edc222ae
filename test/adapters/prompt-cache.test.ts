// A provider reuses the part of a prompt that begins as the previous one did.
import { expect, it } from "vitest";
import { blocksIn, withoutBlocks } from "./prompts.ts";
import { openHub, PATIENT } from "./support.ts";
import { SURFACES } from "./surfaces.ts";

const TURNS = 50;
const TOPICS = ["cello", "tennis", "pottery", "Spanish", "sourdough", "chess", "gardening", "sailing", "yoga", "films"];
const KNOWN = TOPICS.flatMap((topic) => [`User enjoys ${topic}`, `User has a friend who teaches ${topic}`]);
const NEWS = ["I have a beagle", "I am allergic to kiwi", "I moved to Lisbon", "I work at Acme", "I drive a Volvo"];

const turnAt = (index) =>
  index % 10 === 5
    ? NEWS[(index - 5) / 10]
    : `What is tip number ${index} for getting better at ${TOPICS[index % 10]}?`;
/** 600 characters: about a paragraph. */
const replyAt = (index) => `Tip ${index}. `.padEnd(600, "Practise a little every day and note what changes. ");

function cacheablePercent(prompts) {
  let [shared, total] = [0, 0];
  for (const [index, prompt] of prompts.entries()) {
    const previous = prompts[index - 1] ?? "";
    let length = 0;
    while (length < previous.length && previous[length] === prompt[length]) length += 1;
    [shared, total] = [shared + length, total + prompt.length];
  }
  return (100 * shared) / total;
}

it.for(SURFACES)("%s keeps a long chat's prompts cacheable", async ([_name, surface], { annotate }) => {
  const agent = openHub().agent("a");
  await agent.remember("u", "User's name is Ada", { pinned: true });
  await agent.rememberMany(
    "u",
    KNOWN.map((text) => ({ text })),
  );
  const turns = [...Array(TURNS).keys()];
  const memoryOptions = { lastMessages: 2 * TURNS };
  const { send, model } = surface({ agent, ...PATIENT }, { script: turns.map(replyAt), memoryOptions });
  for (const index of turns) await send("u", turnAt(index));

  const prompts = model.prompts.map((prompt) => prompt.map(({ role, text }) => `${role}: ${text}`).join("\n"));
  const [alone, withMnemos] = [prompts.map(withoutBlocks), prompts].map(cacheablePercent);
  await annotate(`${alone.toFixed(1)}% without Mnemos, ${withMnemos.toFixed(1)}% with it`);
  expect(model.prompts.map((prompt) => blocksIn(prompt).length)).toEqual(Array(TURNS).fill(2));
  expect(alone).toBeGreaterThan(90);
  expect(alone - withMnemos).toBeLessThan(10);
});
