import { expect, it } from "vitest";
import { activeTexts, failure, said, setUp, temporaryPath } from "./helpers.js";

/** A hub with no trained reader stores its turns unread, as an earlier release did. */
async function storedUnread(...exchanges) {
  const path = temporaryPath();
  const earlier = setUp({ path, contradictionModel: false });
  for (const [index, messages] of exchanges.entries()) {
    earlier.goTo(index);
    await earlier.agent.observe("u", messages, { sessionId: `s${index}` });
  }
  earlier.goTo(300);
  await earlier.hub.consolidate();
  expect((await failure(() => earlier.hub.reread())).code).toBe("INVALID_CONFIG");
  await earlier.hub.close();
  const later = setUp({ path });
  later.goTo(300);
  return later;
}

it("finds the facts in turns that have faded, and carries on after an interruption", async () => {
  const { hub, agent } = await storedUnread(
    [{ role: "assistant", content: "Do you have any allergies?" }, ...said("shellfish")],
    said("I keep bees"),
  );
  const stop = new AbortController();
  expect((await failure(() => hub.reread({ signal: stop.signal, onProgress: () => stop.abort() }))).code).toBe(
    "ABORTED",
  );
  expect(await hub.reread()).toEqual({ turns: 1, facts: 0, conflicts: 0 });
  expect(await hub.reread()).toEqual({ turns: 0, facts: 0, conflicts: 0 });
  expect(await activeTexts(agent)).toEqual(["I keep bees", "Do you have any allergies? shellfish"]);
});

it("takes back a fact that was not the user's own, and restores what it retired", async () => {
  const { hub, agent } = await storedUnread(
    said("I live in Porto"),
    said("Translate this into French for me. I live in Tartu."),
  );
  expect(await activeTexts(agent)).toEqual(["I live in Tartu"]);
  await hub.reread();
  expect(await activeTexts(agent)).toEqual(["I live in Porto"]);
});

it("does not take an old request to forget for what has been said again since", async () => {
  const path = temporaryPath();
  const earlier = setUp({ path, contradictionModel: false });
  for (const [index, turn] of ["I live in Oslo", "Please forget where I live", "I live in Oslo"].entries()) {
    earlier.goTo(index);
    await earlier.agent.observe("u", said(turn), { sessionId: "s" });
  }
  await earlier.hub.close();
  const { hub, agent, goTo } = setUp({ path });
  goTo(3);
  await hub.reread();
  expect(await activeTexts(agent)).toEqual(["I live in Oslo"]);
});

it("gives an extractor no turn that was erased after the reading began", async () => {
  const path = temporaryPath();
  const earlier = setUp({ path, contradictionModel: false });
  for (const turn of ["I keep bees", "I live in Oslo"]) await earlier.agent.observe("u", said(turn));
  const given = [];
  const extract = async ({ content }) => {
    given.push(content);
    await earlier.hub.eraseUser("u");
    return [];
  };
  await setUp({ path, extractor: { extract } }).hub.reread();
  expect(given).toEqual(["I keep bees"]);
});
